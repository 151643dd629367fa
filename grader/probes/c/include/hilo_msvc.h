/* Stands in for the "secure" functions that Visual Studio adds to the standard headers. */
#pragma once
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* scanf_s takes a size after each text target. The sizes are dropped, and the rest goes to scanf. */
static inline int scanf_s(const char *format, ...) {
  void *targets[8] = {0};
  int count = 0;
  va_list values;
  va_start(values, format);
  for (const char *at = strchr(format, '%'); at && at[1] && count < 8; at = strchr(at + 1, '%')) {
    if (*++at == '%' || *at == '*') continue;
    at += strspn(at, "0123456789hlLjzt");
    targets[count++] = va_arg(values, void *);
    if (strchr("cs[", *at)) (void)va_arg(values, unsigned);
  }
  va_end(values);
  return scanf(format, targets[0], targets[1], targets[2], targets[3], targets[4], targets[5], targets[6], targets[7]);
}

static inline int printf_s(const char *format, ...) {
  va_list values;
  va_start(values, format);
  int count = vprintf(format, values);
  va_end(values);
  return count;
}

static inline char *gets_s(char *line, size_t size) {
  if (!fgets(line, (int)size, stdin)) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}
