/* The random generators, which return the plan's draws, and the system's entropy, which repeats with the run. */

enum { MOST_REPEATS = 16 };
static uint64_t library_seed = 1;

/* One step of SplitMix64. */
static uint64_t scramble(uint64_t *state) {
  uint64_t mixed = *state += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
  return mixed ^ mixed >> 31;
}

static Draw next_draw(uint64_t seed) {
  int is_reported = has_room_for_event();
  Draw draw;
  if (game.next_draw < game.draw_count) draw = game.draws[game.next_draw++];
  else if (game.draw_count > 0 && game.repeats++ < MOST_REPEATS) draw = game.draws[game.draw_count - 1];
  else draw = (Draw){(scramble(&game.noise) >> 11) * 0x1p-53, 1, 0};
  if (is_reported) {
    typedef unsigned long long Printed;
    mark("draw %llx %llu:%llu:%llu", (Printed)seed, (Printed)(draw.fraction * 0x1p53), (Printed)draw.modulus,
         (Printed)draw.residue);
  }
  return draw;
}

static uint64_t draw_bits(int bits, uint64_t seed) {
  Draw draw = next_draw(seed);
  uint64_t largest = UINT64_MAX >> (64 - bits);
  uint64_t near = (uint64_t)(draw.fraction * 0x1p64) >> (64 - bits);
  uint64_t base = near - near % draw.modulus;
  return (largest - base < draw.residue ? base - draw.modulus : base) + draw.residue;
}

static void seed_library(uint64_t seed) {
  if (has_room_for_event()) mark("seed");
  library_seed = seed;
}

static uint64_t seed_from_system(void) {
  ensure_game();
  return game.run;
}

REPLACE(void, srand, (unsigned seed)) { seed_library(seed); }
REPLACE(void, srandom, (unsigned seed)) { seed_library(seed); }
REPLACE(void, srand48, (long seed)) { seed_library(seed); }
REPLACE(int, rand, (void)) { return draw_bits(31, library_seed); }
REPLACE(int, rand_r, (unsigned *seed)) { return draw_bits(31, *seed); }
REPLACE(long, random, (void)) { return draw_bits(31, library_seed); }
REPLACE(long, lrand48, (void)) { return draw_bits(31, library_seed); }
REPLACE(double, drand48, (void)) { return next_draw(library_seed).fraction; }
REPLACE(uint32_t, arc4random, (void)) { return draw_bits(32, seed_from_system()); }
REPLACE(uint32_t, arc4random_uniform, (uint32_t bound)) { return next_draw(seed_from_system()).fraction * bound; }

static void fill_with_entropy(void *buffer, size_t size) {
  if (has_room_for_event()) mark("entropy");
  for (size_t at = 0; at < size; at++) ((unsigned char *)buffer)[at] = scramble(&game.entropy);
}

REPLACE(void, arc4random_buf, (void *buffer, size_t size)) { fill_with_entropy(buffer, size); }
REPLACE(int, getentropy, (void *buffer, size_t size)) { return fill_with_entropy(buffer, size), 0; }
REPLACE(ssize_t, getrandom, (void *buffer, size_t size, int flags)) { return fill_with_entropy(buffer, size), size; }

/* Above any real process id, so that kill(getpid(), …) reaches nobody. */
REPLACE(pid_t, getpid, (void)) { return 5000000 + seed_from_system() * 7 % 1000000; }

static int is_entropy_device(const char *path) { return !strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random"); }

static int open_entropy(void) {
  int ends[2];
  char bytes[4096];
  if (LIBRARY(pipe)(ends) < 0) return -1;
  fill_with_entropy(bytes, sizeof bytes);
  library_write(ends[1], bytes, sizeof bytes);
  LIBRARY(close)(ends[1]);
  return ends[0];
}

static FILE *open_stream(const char *path, const char *mode) {
  if (is_keyboard_device(path) && *mode == 'r') return open_keyboard();
  return is_entropy_device(path) ? fdopen(open_entropy(), "r") : LIBRARY(fopen)(path, mode);
}

REPLACE(FILE *, fopen, (const char *path, const char *mode)) { return open_stream(path, mode); }
REPLACE(FILE *, fopen64, (const char *path, const char *mode)) { return open_stream(path, mode); }

REPLACE(int, open, (const char *path, int flags, ...)) {
  va_list rest;
  va_start(rest, flags);
  int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
  va_end(rest);
  return is_entropy_device(path) ? open_entropy() : LIBRARY(open)(path, flags, mode);
}

/*
 * libstdc++'s engines. Without optimisation their operator() is a weak symbol, which these strong ones replace. An
 * engine's first word is its seed. Any other engine runs as it is, from the repeatable clock and entropy.
 */
#define REPLACE_ENGINE(name, mangled, value)                                                                           \
  uint64_t hilo_##name(const uint64_t *engine) __asm__(SYMBOL(mangled));                                               \
  uint64_t hilo_##name(const uint64_t *engine) { return value; }

static uint64_t twister_seed(const uint64_t *engine) { return engine[0] ^ engine[1] << 32; }

REPLACE_ENGINE(mt19937,
               "_ZNSt23mersenne_twister_engineImLm32ELm624ELm397ELm31ELm2567483615ELm11ELm4294967295ELm7ELm2636928640E"
               "Lm15ELm4022730752ELm18ELm1812433253EEclEv",
               draw_bits(32, twister_seed(engine)))
REPLACE_ENGINE(mt19937_64,
               "_ZNSt23mersenne_twister_engineImLm64ELm312ELm156ELm31ELm13043109905998158313ELm29ELm6148914691236517205E"
               "Lm17ELm8202884508482404352ELm37ELm18444473444759240704ELm43ELm6364136223846793005EEclEv",
               draw_bits(64, twister_seed(engine)))
REPLACE_ENGINE(minstd_rand0, "_ZNSt26linear_congruential_engineImLm16807ELm0ELm2147483647EEclEv", draw_bits(31, *engine))
REPLACE_ENGINE(minstd_rand, "_ZNSt26linear_congruential_engineImLm48271ELm0ELm2147483647EEclEv", draw_bits(31, *engine))

static unsigned entropy_word(void) {
  unsigned word;
  fill_with_entropy(&word, sizeof word);
  return word;
}

/* std::random_device, in libstdc++ and in libc++. */
REPLACE(unsigned, _ZNSt13random_device9_M_getvalEv, (void)) { return entropy_word(); }
REPLACE(unsigned, _ZNSt3__113random_deviceclEv, (void)) { return entropy_word(); }
