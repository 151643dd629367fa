/* Forks the program for each game, before any of the student's code has run. */

enum { ORPHAN_CPU_SECONDS = 300 };

/* The build defines this for the functions that a course calls. The one here stands for none. */
typedef int (*Caller)(int *arguments, long long *result);
__attribute__((weak)) Caller hilo_caller(int index) {
  (void)index;
  return NULL;
}

/* A decoded copy of an option's value, which ends in two NULs. */
static char *copy_option(const char *line, const char *name) {
  const char *found = strstr(line, name);
  if (!found) return NULL;
  char *value = strdup(found + strlen(name));
  size_t length = from_hex(value);
  value[length] = value[length + 1] = '\0';
  return value;
}

static void parse_plan(char *text) {
  free(game.collect);
  free(game.values);
  free(game.ahead);
  game.ahead = game.next_ahead = copy_option(text, " ahead=");
  game.is_batch = strstr(text, " batch=1") != NULL;
  game.collect = copy_option(text, " collect=");
  game.values = copy_option(text, " values=");
  game.run = strtoull(text + strlen("play "), &text, 10);
  game.noise = game.run << 32;
  game.entropy = ~game.noise;
  game.lenient = strtol(text, &text, 10);
  text = parse_draws(text + 1) + 1;
  game.calls_after_set_up = *text == '+';
  game.call = *text == '-' ? -1 : strtol(text, &text, 10);
  for (int at = 0; (text = strchr(text, ',')) && at < MOST_ARGUMENTS; at++) {
    text++;
    game.arguments[at] = *text == 't' ? 1 : atoi(text);
  }
}

static int left_files(void) {
  DIR *folder = opendir(".");
  int entries = 0;
  while (folder && entries < 3 && readdir(folder)) entries++;
  if (folder) closedir(folder);
  return entries != 2;
}

static void report_end(int status) {
  send_files();
  const char *hex = take_errors();
  int retires = left_files();
  if (WIFSIGNALED(status)) mark("end signal %d %d %s", WTERMSIG(status), retires, hex);
  else mark("end exit %d %d %s", WEXITSTATUS(status), retires, hex);
  if (retires) _exit(0);
}

/* Returns only in a child, which goes on to be the game. */
static void serve_games(void) {
  if (LIBRARY(pipe)(errors) < 0) _exit(70);
  /* Nobody reads stderr during a turn, so a full pipe must drop the rest rather than block. */
  fcntl(errors[0], F_SETFL, O_NONBLOCK);
  fcntl(errors[1], F_SETFL, O_NONBLOCK);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  /* The grader stops a stuck game much sooner. This ends one whose grader was killed. */
  setrlimit(RLIMIT_CPU, &(struct rlimit){ORPHAN_CPU_SECONDS, ORPHAN_CPU_SECONDS});
  pid_t (*library_fork)(void) = LIBRARY(fork);
  mark("ready");
  for (;;) {
    parse_plan(receive());
    prepare_holding();
    pid_t child = library_fork();
    if (child < 0) _exit(70);
    if (child == 0) break;
    int status;
    await_game(child, &status);
    report_end(status);
  }
  threads.main = pthread_self();
  dup2(errors[1], 2);
  hold_output();
}

__attribute__((constructor(101))) static void ensure_game(void) {
  static int started;
  if (started) return;
  started = 1;
#ifdef __APPLE__
  replace_stdin();
#endif
  open_channel();
  /* As on a terminal, so that what was printed before a crash is seen. The library makes the buffer itself, since
   * std::print loses what it first writes into one that was handed in. */
  setvbuf(stdout, NULL, _IOLBF, 0);
  serve_games();
}

static void call_function(void) {
  long long result;
  game.calls_after_set_up = game.next_draw = game.repeats = 0;
  mark("calling");
  values_left = game.values;
  int has_result = hilo_caller(game.call)(game.arguments, &result);
  if (game.values) {
    for (size_t at = 0; at < given_length; at += PIECE_BYTES)
      mark("giving %s", to_hex(given + at, given_length - at < PIECE_BYTES ? given_length - at : PIECE_BYTES));
    mark("called gave");
  } else if (has_result) mark("called returned %lld", result);
  else mark("called returned");
  exit(0);
}

/* The probe is linked last, so this runs after the student's own globals are set up, and before main. */
__attribute__((constructor)) static void call_in_place_of_main(void) {
  ensure_game();
  if (game.call >= 0 && !game.calls_after_set_up) call_function();
}
