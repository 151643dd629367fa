/* A clock that repeats with the run, on which sleeps pass at once. */

#define BILLION INT64_C(1000000000)
enum { PATIENT_READS = 50 };

static int64_t now_ns(void) {
  ensure_game();
  if (++game.clock_reads > PATIENT_READS) game.elapsed_ns += BILLION / 100;
  /* The last term varies the digits below a millisecond, which some programs seed from. */
  return 1700000000 * BILLION + game.run * 1001000000 + game.elapsed_ns + game.run % 997 * 1001;
}

static int pass(int64_t nanoseconds) {
  ensure_game();
  game.elapsed_ns += nanoseconds;
  return 0;
}

REPLACE(time_t, time, (time_t *copy)) {
  time_t seconds = now_ns() / BILLION;
  return copy ? *copy = seconds : seconds;
}

REPLACE(int, gettimeofday, (struct timeval *moment)) {
  int64_t now = now_ns();
  *moment = (struct timeval){now / BILLION, now % BILLION / 1000};
  return 0;
}

REPLACE(int, clock_gettime, (clockid_t which, struct timespec *moment)) {
  (void)which;
  int64_t now = now_ns();
  *moment = (struct timespec){now / BILLION, now % BILLION};
  return 0;
}

REPLACE(int, timespec_get, (struct timespec *moment, int base)) { return hilo_clock_gettime(0, moment), base; }
REPLACE(clock_t, clock, (void)) { return now_ns(), 500 + game.run % 997 + game.elapsed_ns / 1000; }
REPLACE(unsigned, sleep, (unsigned seconds)) { return pass(seconds * BILLION); }
REPLACE(int, usleep, (unsigned microseconds)) { return pass(microseconds * INT64_C(1000)); }
REPLACE(int, nanosleep, (const struct timespec *length)) { return pass(length->tv_sec * BILLION + length->tv_nsec); }

/* Shell commands that only pause or decorate the screen do nothing. */
REPLACE(int, system, (const char *line)) {
  static const char *const ignored[] = {"pause", "cls", "clear", "color", "title", "chcp", "mode", "sleep", "timeout"};
  for (size_t at = 0; line && at < sizeof ignored / sizeof *ignored; at++) {
    if (strncasecmp(line, ignored[at], strlen(ignored[at])) == 0) return 0;
  }
  return LIBRARY(system)(line);
}
