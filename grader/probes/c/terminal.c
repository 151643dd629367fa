/* Input is a keyboard, and the screen is 80 by 24. Output is no terminal, so that a program keeps to its plain form. */

REPLACE(int, isatty, (int descriptor)) { return descriptor == 0 && !game.is_batch; }

REPLACE(int, tcgetattr, (int descriptor, struct termios *modes)) {
  (void)descriptor;
  *modes = (struct termios){.c_lflag = ICANON | ECHO};
  return 0;
}

REPLACE(int, tcsetattr, (int descriptor, int when, const struct termios *modes)) { return 0; }

REPLACE(int, ioctl, (int descriptor, unsigned long request, ...)) {
  va_list rest;
  va_start(rest, request);
  void *argument = va_arg(rest, void *);
  va_end(rest);
  if (request != TIOCGWINSZ) return LIBRARY(ioctl)(descriptor, request, argument);
  *(struct winsize *)argument = (struct winsize){.ws_row = 24, .ws_col = 80};
  return 0;
}
