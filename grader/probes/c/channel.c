/* The line protocol with the grader; ../README.md describes it. */

static ssize_t (*library_read)(int, void *, size_t);
static ssize_t (*library_write)(int, const void *, size_t);
static int commands, markers, errors[2];
static char token[64];
static char command[COMMAND_BYTES];

/* Only whole games are sent before they are wanted, so a read by a game never runs on into a line for the host. */
static char *receive(void) {
  static size_t length, taken;
  memmove(command, command + taken, length -= taken);
  char *end;
  while (!(end = memchr(command, '\n', length))) {
    ssize_t count = library_read(commands, command + length, sizeof command - 1 - length);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) _exit(0);
    length += count;
  }
  *end = '\0';
  taken = end + 1 - command;
  return command;
}

__attribute__((format(printf, 1, 2))) static void mark(const char *format, ...) {
  static char marker[8400];
  va_list values;
  va_start(values, format);
  int length = 1 + sprintf(marker + 1, "%s ", token);
  length += vsnprintf(marker + length, sizeof marker - length - 1, format, values);
  va_end(values);
  marker[length++] = '\n';
  if (library_write(markers, marker, length) < 0) _exit(0);
}

/* At most PIECE_BYTES. */
static const char *to_hex(const char *bytes, ssize_t count) {
  static char hex[2 * PIECE_BYTES + 1];
  hex[0] = '\0';
  for (ssize_t at = 0; at < count; at++) sprintf(hex + 2 * at, "%02x", (unsigned char)bytes[at]);
  return hex;
}

/* Decodes a word where it lies, with a NUL for each colon, and returns its length. */
static size_t from_hex(char *word) {
  size_t length = 0;
  for (const char *next = word; *next && *next != ' ';) {
    int is_colon = *next == ':';
    word[length++] = is_colon ? 0 : (char)strtol((char[]){next[0], next[1], 0}, NULL, 16);
    next += is_colon ? 1 : 2;
  }
  return length;
}

/* The start of what has gone to stderr since this was last called, in hexadecimal. */
static const char *take_errors(void) {
  static char bytes[ERROR_BYTES];
  int own_errno = errno;
  ssize_t count = library_read(errors[0], bytes, sizeof bytes);
  const char *hex = to_hex(bytes, count);
  while (count > 0) count = library_read(errors[0], bytes, sizeof bytes);
  errno = own_errno;
  return hex;
}

/* A program can draw without end, so only its first events are reported. */
static int has_room_for_event(void) {
  ensure_game();
  return game.events < MOST_DRAWS && ++game.events;
}

/* Returns the text after the list. */
static char *parse_draws(char *text) {
  if (*text == '=') return text + 1;
  game.draw_count = game.next_draw = 0;
  if (*text == '-') return text + 1;
  for (text--; game.draw_count == 0 || (*text == ',' && game.draw_count < MOST_DRAWS);) {
    Draw *draw = &game.draws[game.draw_count++];
    /* Sent as a count of 2^-53, since the student's setlocale could change how a decimal point is read. */
    draw->fraction = strtoull(text + 1, &text, 10) * 0x1p-53;
    draw->modulus = strtoull(text + 1, &text, 10);
    draw->residue = strtoull(text + 1, &text, 10);
  }
  return text;
}

/* The program keeps descriptors 0 and 1 to do as it likes with; the protocol moves out of its way. */
static void open_channel(void) {
  library_read = LIBRARY(read);
  library_write = LIBRARY(write);
  commands = fcntl(0, F_DUPFD_CLOEXEC, 100);
  markers = fcntl(1, F_DUPFD_CLOEXEC, 100);
  dup2(LIBRARY(open)("/dev/null", O_RDONLY), 0);
  snprintf(token, sizeof token, "%.63s", receive());
}
