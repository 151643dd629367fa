/* What the probe's parts share. They are built as one unit (probe.c), so nothing here is visible to the student. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <pthread.h>
#include <pwd.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#ifdef __APPLE__
#include <sys/wait.h>
#define SYMBOL(name) "_" name
#elif defined(__wasi__)
#include "wasi/system.h"
#else
#include <stdio_ext.h>
#include <sys/wait.h>
#define SYMBOL(name) name
#endif

/*
 * Defines a library function under a private C name. It is weak, so a student's function of that name wins.
 * WebAssembly links it only if it has all of the library's parameters.
 */
#define REPLACE(type, name, parameters)                                                                                \
  __attribute__((weak)) type hilo_##name parameters __asm__(SYMBOL(#name));                                            \
  type hilo_##name parameters

#ifndef LIBRARY
/* A student may have a global called `close` or `write`, so the probe asks the loader for the library's own. */
#define LIBRARY(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#endif

enum { MOST_DRAWS = 4096, MOST_ARGUMENTS = 16, COMMAND_BYTES = 1 << 18, ERROR_BYTES = 4000, PIECE_BYTES = 4000 };

typedef struct {
  double fraction;
  uint64_t modulus, residue;
} Draw;

static struct {
  uint64_t run, noise, entropy;
  int lenient, is_batch;
  /* Names, and answers to waits, that each end in a NUL, with an empty one last. */
  char *collect, *ahead, *next_ahead;
  char *values;
  int call, calls_after_set_up, arguments[MOST_ARGUMENTS];
  int draw_count, next_draw, repeats, events;
  int64_t elapsed_ns;
  int clock_reads;
  Draw draws[MOST_DRAWS];
} game;

static struct {
  pthread_t main;
  volatile int at_keyboard, main_is_joining;
} threads;

static void ensure_game(void);
static void call_function(void);
