/*
 * Each write to the grader wakes it, which costs more than the write. So a game whose lines are typed ahead writes to a
 * pipe that nobody waits on, and the host passes that on when the game wants a line, ends, or has run for a while.
 */

#ifdef __wasi__
static void prepare_holding(void) {}
static void hold_output(void) {}
static void ring_for_grader(void) {}
static void await_game(pid_t child, int *status) { waitpid(child, status, 0); }
#else
enum { LONGEST_HOLD_MS = 5 };

/* The bell's pipe also tells when the game has ended, so each game gets a new one. */
static int held[2], bell[2];
static int (*library_pipe)(int[2]), (*library_close)(int), (*library_poll)(struct pollfd *, nfds_t, int);

static void prepare_holding(void) {
  if (!game.ahead) return;
  if (!library_pipe) {
    library_pipe = LIBRARY(pipe);
    library_close = LIBRARY(close);
    library_poll = LIBRARY(poll);
    if (library_pipe(held) < 0) _exit(70);
    fcntl(held[0], F_SETFL, O_NONBLOCK);
  }
  if (library_pipe(bell) < 0) _exit(70);
}

/* In the game. */
static void hold_output(void) {
  if (game.ahead) dup2(markers = held[1], 1);
}

static void ring_for_grader(void) {
  if (game.ahead && library_write(bell[1], "", 1) < 0) _exit(0);
}

static void pass_on(void) {
  static char bytes[1 << 16];
  ssize_t count = library_read(held[0], bytes, sizeof bytes);
  for (ssize_t at = 0, sent; at < count; at += sent)
    if ((sent = library_write(markers, bytes + at, count - at)) < 0) _exit(0);
}

/* In the host. */
static void await_game(pid_t child, int *status) {
  pid_t ended = 0;
  if (game.ahead) {
    library_close(bell[1]);
    for (char ring; ended == 0; ended = waitpid(child, status, WNOHANG)) {
      int has_rung = library_poll(&(struct pollfd){bell[0], POLLIN, 0}, 1, LONGEST_HOLD_MS) > 0;
      if (has_rung && library_read(bell[0], &ring, 1) <= 0) break;
      pass_on();
    }
    library_close(bell[0]);
  }
  while (ended == 0 && waitpid(child, status, 0) < 0 && errno == EINTR) continue;
  if (game.ahead) pass_on();
}
#endif
