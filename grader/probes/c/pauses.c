/* Every way to pause moves the game's clock on, and takes no time. */

enum { PATIENT_MILLISECONDS = 250 };

static int64_t alarm_due_ns;

/* Another thread's sleep may be a time limit, so it lasts while the player is asked. */
static void let_main_thread_lead(void) {
  static __thread int has_led;
  for (int waited = 0; !has_led && (threads.at_keyboard || !threads.main_is_joining); waited++) {
    if (threads.at_keyboard) waited = 0;
    /* The main thread waits for this one in a way that we cannot see. */
    has_led = waited > PATIENT_MILLISECONDS;
    LIBRARY(usleep)(1000);
  }
}

static int pass(int64_t nanoseconds) {
  ensure_game();
  if (!pthread_equal(pthread_self(), threads.main)) let_main_thread_lead();
  game.elapsed_ns += nanoseconds;
  return 0;
}

static int64_t length_of(const struct timespec *length) { return length->tv_sec * BILLION + length->tv_nsec; }

REPLACE(unsigned, sleep, (unsigned seconds)) { return pass(seconds * BILLION); }
REPLACE(int, usleep, (unsigned microseconds)) { return pass(microseconds * INT64_C(1000)); }
REPLACE(int, nanosleep, (const struct timespec *length, void *left)) { return pass(length_of(length)); }
REPLACE(int, thrd_sleep, (const struct timespec *length, void *left)) { return pass(length_of(length)); }

#ifdef TIMER_ABSTIME
REPLACE(int, clock_nanosleep, (clockid_t which, int flags, const struct timespec *length, void *unslept)) {
  (void)which;
  int64_t left = length_of(length) - (flags & TIMER_ABSTIME ? now_ns() : 0);
  return pass(left > 0 ? left : 0);
}
#endif

REPLACE(int, select, (int count, fd_set *reads, fd_set *writes, fd_set *faults, struct timeval *length)) {
  if (length && (count == 0 || !(reads || writes || faults))) return pass(length->tv_sec * BILLION + length->tv_usec * 1000);
  return LIBRARY(select)(count, reads, writes, faults, length);
}

REPLACE(int, poll, (struct pollfd * watched, nfds_t count, int milliseconds)) {
  return count == 0 && milliseconds >= 0 ? pass(milliseconds * INT64_C(1000000)) : LIBRARY(poll)(watched, count, milliseconds);
}

/* The player always answers in time, so an alarm rings only for a program that waits for it. */
REPLACE(unsigned, alarm, (unsigned seconds)) {
  alarm_due_ns = seconds ? now_ns() + seconds * BILLION : 0;
  return 0;
}

REPLACE(int, pause, (void)) {
  if (!alarm_due_ns) return LIBRARY(pause)();
  if (alarm_due_ns > now_ns()) pass(alarm_due_ns - now_ns());
  alarm_due_ns = 0;
  LIBRARY(raise)(SIGALRM);
  return errno = EINTR, -1;
}

REPLACE(int, pthread_join, (pthread_t thread, void **result)) {
  threads.main_is_joining++;
  int failure = LIBRARY(pthread_join)(thread, result);
  threads.main_is_joining--;
  return failure;
}

/* Shell commands that only pause or decorate the screen do nothing. */
REPLACE(int, system, (const char *line)) {
  static const char *const ignored[] = {"pause", "cls", "clear", "color", "title", "chcp", "mode", "sleep", "timeout"};
  for (size_t at = 0; line && at < sizeof ignored / sizeof *ignored; at++) {
    if (strncasecmp(line, ignored[at], strlen(ignored[at])) == 0) return 0;
  }
  return LIBRARY(system)(line);
}
