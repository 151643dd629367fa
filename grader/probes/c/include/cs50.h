/* Stands in for the CS50 library: each function prompts until it gets a line of the right kind. */
#pragma once
#include <float.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __cplusplus
typedef char *string;
#endif

static inline char *hilo_prompt_for_line(const char *format, va_list values) {
  char line[4096];
  va_list copy;
  va_copy(copy, values);
  if (format) vprintf(format, copy);
  va_end(copy);
  if (!fgets(line, sizeof line, stdin)) return NULL;
  line[strcspn(line, "\r\n")] = '\0';
  return strcpy((char *)malloc(strlen(line) + 1), line);
}

static inline char *get_string(const char *format, ...) {
  va_list values;
  va_start(values, format);
  char *line = hilo_prompt_for_line(format, values);
  va_end(values);
  return line;
}

#define HILO_GETTER(type, name, conversion, at_end_of_input)                                                           \
  static inline type name(const char *format, ...) {                                                                   \
    va_list values;                                                                                                    \
    va_start(values, format);                                                                                          \
    type value;                                                                                                        \
    char extra, *line;                                                                                                 \
    do line = hilo_prompt_for_line(format, values);                                                                    \
    while (line && sscanf(line, conversion "%c", &value, &extra) != 1);                                                \
    va_end(values);                                                                                                    \
    return line ? value : at_end_of_input;                                                                             \
  }
HILO_GETTER(char, get_char, "%c", CHAR_MAX)
HILO_GETTER(int, get_int, "%d", INT_MAX)
HILO_GETTER(long, get_long, "%ld", LONG_MAX)
HILO_GETTER(long long, get_long_long, "%lld", LLONG_MAX)
HILO_GETTER(float, get_float, "%f", FLT_MAX)
HILO_GETTER(double, get_double, "%lf", DBL_MAX)
