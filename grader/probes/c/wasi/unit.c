/* The probe as a browser builds it. */
#include "probe.c"

REPLACE(ssize_t, readv, (int descriptor, const struct iovec *parts, int count)) {
  if (descriptor != 0) return LIBRARY(readv)(descriptor, parts, count);
  while (count > 1 && parts->iov_len == 0) parts++, count--;
  return read_input(NULL, parts->iov_base, parts->iov_len);
}

/* The player's own. None of them returns if the game is to be left. */
void hilo_look_at_clock(void);
_Noreturn void hilo_aborted(void);
_Noreturn void hilo_thrown(const char *type);

REPLACE(void, abort, (void)) { hilo_aborted(); }

/* The library is built without exceptions. A type's name follows its table of virtual functions. */
void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_throw(void *exception, const char **type, void *destructor) { hilo_thrown(type[1]); }

/* The compiler calls this in each block of the student's code, so that a loop without end can be left. */
void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  if (++blocks % 16384 == 0) hilo_look_at_clock();
}

/* The player calls this after a game, as the host would. */
void hilo_send_files(void) { send_files(); }

/* For include/random. */
uint64_t hilo_draw_bits(int bits, uint64_t seed) { return draw_bits(bits, seed); }
