/* Locales and wide input. */
#ifdef __GLIBC__

/* Which locales are installed differs between machines, so every named one is the same UTF-8. */
static const char *plain_locale(const char *name) {
  return name && *name && strcmp(name, "C") && strcmp(name, "POSIX") && !strchr(name, '=') ? "C.UTF-8" : name;
}

REPLACE(char *, setlocale, (int category, const char *name)) { return LIBRARY(setlocale)(category, plain_locale(name)); }

/* What std::locale calls. */
REPLACE(locale_t, __newlocale, (int categories, const char *name, locale_t base)) {
  return LIBRARY(newlocale)(categories, plain_locale(name), base);
}

/* glibc cannot read wide characters from a stream such as our stdin, so they are read as bytes. */
static wint_t read_wide(FILE *stream) {
  if (stream != stdin) return LIBRARY(fgetwc)(stream);
  int byte = getc(stdin);
  return byte == EOF ? WEOF : (wint_t)byte;
}

REPLACE(wint_t, getwc, (FILE * stream)) { return read_wide(stream); }
REPLACE(wint_t, fgetwc, (FILE * stream)) { return read_wide(stream); }
REPLACE(wint_t, getwchar, (void)) { return read_wide(stdin); }

REPLACE(wint_t, ungetwc, (wint_t character, FILE *stream)) {
  return stream == stdin ? (wint_t)ungetc(character, stdin) : LIBRARY(ungetwc)(character, stream);
}

REPLACE(wchar_t *, fgetws, (wchar_t * line, int size, FILE *stream)) {
  int length = 0;
  wint_t next = 0;
  while (length < size - 1 && next != '\n' && (next = read_wide(stream)) != WEOF) line[length++] = next;
  line[length] = 0;
  return length > 0 ? line : NULL;
}

/* A conversion means the same in a wide format as in a narrow one. */
static int scan_wide(const wchar_t *format, va_list targets) {
  char narrow[256] = "";
  wcstombs(narrow, format, sizeof narrow - 1);
  return scan(narrow, targets);
}

REPLACE_SCANF(wscanf, wchar_t, scan_wide)
REPLACE_SCANF(__isoc99_wscanf, wchar_t, scan_wide)
REPLACE_SCANF(__isoc23_wscanf, wchar_t, scan_wide)
#endif
