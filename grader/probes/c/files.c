/* Sends the files that the grader asked to see after a game. */

enum { MOST_FILE_BYTES = 1000000 };

static void send_files(void) {
  static char bytes[PIECE_BYTES];
  const char *names = game.collect;
  for (int index = 0; names && *names; index++) {
    int descriptor = LIBRARY(open)(names, O_RDONLY | O_NONBLOCK);
    names += strlen(names) + 1;
    if (descriptor < 0) continue;
    ssize_t count;
    size_t sent = 0;
    do {
      count = library_read(descriptor, bytes, sizeof bytes);
      if (count >= 0) mark("file %d %s", index, to_hex(bytes, count));
    } while (count > 0 && (sent += count) <= MOST_FILE_BYTES);
    LIBRARY(close)(descriptor);
  }
}
