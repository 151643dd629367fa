/* A clock that repeats with the run. */

#define BILLION INT64_C(1000000000)
enum { PATIENT_READS = 50 };

static int64_t now_ns(void) {
  ensure_game();
  if (++game.clock_reads > PATIENT_READS) game.elapsed_ns += BILLION / 100;
  /* The last term varies the digits below a millisecond, which some programs seed from. */
  return 1700000000 * BILLION + game.run * 1001000000 + game.elapsed_ns + game.run % 997 * 1001;
}

REPLACE(time_t, time, (time_t *copy)) {
  time_t seconds = now_ns() / BILLION;
  return copy ? *copy = seconds : seconds;
}

REPLACE(int, gettimeofday, (struct timeval *moment, void *zone)) {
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
