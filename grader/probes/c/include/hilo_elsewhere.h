/*
 * Stands in for what Visual Studio, MinGW, Turbo C and macOS add to the standard headers. The build asks for each
 * function that a program calls and does not define, so no name of the student's is taken.
 */
#pragma once
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#ifdef HILO_LEND_scanf_s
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
#endif

#ifdef HILO_LEND_gets_s
static inline char *gets_s(char *line, size_t size) {
  if (!fgets(line, (int)size, stdin)) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}
#endif

#ifdef HILO_LEND_printf_s
#define printf_s printf
#endif

#ifdef HILO_LEND_fprintf_s
#define fprintf_s fprintf
#endif

#ifdef HILO_LEND_sprintf_s
#ifndef __cplusplus
#define sprintf_s snprintf
#else
template <class... Values> int sprintf_s(char *text, size_t size, const char *format, Values... values) {
  return snprintf(text, size, format, values...);
}
template <class... Values> int sprintf_s(char *text, const char *format, Values... values) {
  return sprintf(text, format, values...);
}
#endif
#endif

#ifdef HILO_LEND_sscanf_s
#define sscanf_s sscanf
#endif

#ifdef HILO_LEND_fscanf_s
#define fscanf_s fscanf
#endif

#ifdef HILO_LEND_fopen_s
static inline int fopen_s(FILE **file, const char *path, const char *mode) { return !(*file = fopen(path, mode)); }
#endif

#ifdef HILO_LEND_strcpy_s
static inline int strcpy_s(char *to, size_t size, const char *from) { return snprintf(to, size, "%s", from) < 0; }
#endif

#ifdef HILO_LEND_stricmp
#define stricmp strcasecmp
#endif

#ifdef HILO_LEND__stricmp
#define _stricmp strcasecmp
#endif

#ifdef HILO_LEND_strcmpi
#define strcmpi strcasecmp
#endif

#ifdef HILO_LEND_strlwr
static inline char *strlwr(char *text) {
  for (char *at = text; *at; at++) *at = (char)tolower(*at);
  return text;
}
#endif

#ifdef HILO_LEND_strupr
static inline char *strupr(char *text) {
  for (char *at = text; *at; at++) *at = (char)toupper(*at);
  return text;
}
#endif

#ifdef HILO_LEND_itoa
static inline char *itoa(int value, char *text, int base) {
  sprintf(text, base == 16 ? "%x" : "%d", value);
  return text;
}
#endif

#ifdef HILO_LEND_fpurge
#ifdef __linux__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif
#endif

#ifdef HILO_LEND_flushall
#define flushall() fflush(stdin)
#endif

#ifdef HILO_LEND__flushall
#define _flushall() fflush(stdin)
#endif

#ifdef HILO_LEND__sleep
static inline void _sleep(unsigned long milliseconds) {
  struct timespec length = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000000)};
  nanosleep(&length, NULL);
}
#endif

#ifdef HILO_LEND_sranddev
#define sranddev() srand(time(NULL))
#endif

#ifdef HILO_LEND_srandomdev
#define srandomdev() srandom(time(NULL))
#endif

#ifdef HILO_LEND_randomize
#define randomize() srand(time(NULL))
#define random(bound) (rand() % (bound))
#endif
