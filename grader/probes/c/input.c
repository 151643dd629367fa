/* Standard input, which asks the grader for a line whenever the program would block. */

static const char *unread;
static size_t unread_length;
static int input_ended;

static char *next_answer(void) {
  char *answer = game.next_ahead;
  if (!answer || !*answer) return ring_for_grader(), receive();
  if (strcmp(answer, "stop") != 0) game.next_ahead += strlen(answer) + 1;
  return answer;
}

static void wait_for_line(void) {
  fflush(stdout);
  if (game.calls_after_set_up) call_function();
  mark("wait %s", take_errors());
  threads.at_keyboard = 1;
  char *answer = next_answer();
  threads.at_keyboard = 0;
  if (strcmp(answer, "stop") == 0) _exit(0);
  input_ended = strcmp(answer, "eof") == 0;
  if (input_ended) return;
  if (game.is_batch) {
    unread = answer + strlen("data ");
    unread_length = from_hex(answer + strlen("data "));
    return;
  }
  char *line = parse_draws(answer + strlen("line ")) + 1;
  unread_length = strlen(line) + 1;
  line[unread_length - 1] = '\n';
  unread = line;
  game.elapsed_ns += (game.run > 1000000 ? 4 : 1) * INT64_C(1000000000);
  game.repeats = game.clock_reads = 0;
}

static ssize_t read_input(void *cookie, char *buffer, size_t size) {
  (void)cookie;
  ensure_game();
  if (unread_length == 0 && !input_ended) wait_for_line();
  if (size > unread_length) size = unread_length;
  memcpy(buffer, unread, size);
  unread += size;
  unread_length -= size;
  return size;
}

REPLACE(ssize_t, read, (int descriptor, void *buffer, size_t size)) {
  return descriptor == 0 ? read_input(NULL, buffer, size) : LIBRARY(read)(descriptor, buffer, size);
}

/* As on Windows, where each of these is a usual way to drop the rest of the typed line. */
static int drop_typed_line(FILE *stream) {
  if (stream != stdin) return 0;
  if (game.is_batch) return 1;
#ifdef __APPLE__
  fpurge(stdin);
#else
  __fpurge(stdin);
#endif
  unread_length = 0;
  return 1;
}

REPLACE(int, fflush, (FILE * stream)) {
  static int (*library_fflush)(FILE *);
  if (!library_fflush) library_fflush = LIBRARY(fflush);
  return drop_typed_line(stream) ? 0 : library_fflush(stream);
}

REPLACE(void, rewind, (FILE * stream)) { drop_typed_line(stream) ? clearerr(stream) : LIBRARY(rewind)(stream); }

REPLACE(int, fseek, (FILE * stream, long offset, int from)) {
  return drop_typed_line(stream) ? 0 : LIBRARY(fseek)(stream, offset, from);
}

REPLACE(void, setbuf, (FILE * stream, char *buffer)) {
  if (!drop_typed_line(stream)) LIBRARY(setbuf)(stream, buffer);
}

/* White space that ends a format makes scanf read on until it meets something else: a second line. */
static int scan(const char *format, va_list targets) {
  char trimmed[256];
  size_t length = strlen(format), kept = length;
  while (kept > 0 && strchr(" \t\r\n", format[kept - 1])) kept--;
  if (game.is_batch || kept == length || kept >= sizeof trimmed || !strchr(format, '%')) return vfscanf(stdin, format, targets);
  if (has_room_for_event()) mark("reads-past-line");
  if (!game.lenient) return vfscanf(stdin, format, targets);
  memcpy(trimmed, format, kept);
  trimmed[kept] = '\0';
  int count = vfscanf(stdin, trimmed, targets);
  int next = count > 0 ? getc(stdin) : '\n';
  if (next != '\n') ungetc(next, stdin);
  return count;
}

#define REPLACE_SCANF(name, Character, scanner)                                                                        \
  REPLACE(int, name, (const Character *format, ...)) {                                                                 \
    va_list targets;                                                                                                   \
    va_start(targets, format);                                                                                         \
    int count = scanner(format, targets);                                                                              \
    va_end(targets);                                                                                                   \
    return count;                                                                                                      \
  }
REPLACE_SCANF(scanf, char, scan)
REPLACE_SCANF(__isoc99_scanf, char, scan)
REPLACE_SCANF(__isoc23_scanf, char, scan)

#ifdef __APPLE__
static int read_for_funopen(void *cookie, char *buffer, int size) { return (int)read_input(cookie, buffer, size); }

static FILE *open_keyboard(void) { return funopen(NULL, read_for_funopen, NULL, NULL, NULL); }

static void replace_stdin(void) {
  stdin = open_keyboard();
  stdin->_file = 0;
}
#else
static FILE *open_keyboard(void) { return fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_input}); }
#endif

/* WASI's stdin cannot be replaced, so there the reads beneath it are. */
#if !defined(__APPLE__) && !defined(__wasi__)
static void replace_stdin(void) {
  stdin = open_keyboard();
  /* sync_with_stdio(false) reads from fileno(stdin). */
  stdin->_fileno = 0;
}

/* From GCC 13, libstdc++ ties cin to stdin while it is loaded, which is before any constructor of ours. */
__attribute__((used, section(".preinit_array"))) static void (*const before_libraries)(void) = replace_stdin;
#endif

static int is_keyboard_device(const char *path) { return !strcmp(path, "/dev/stdin") || !strcmp(path, "/dev/tty"); }

/* For getch in conio.h. Like the real one, it goes past stdin and whatever scanf left there. */
int hilo_read_key(void) {
  char key;
  if (read_input(NULL, &key, 1) < 1) return EOF;
  if (!game.is_batch) unread_length = 0;
  return key == '\n' ? '\r' : key;
}
