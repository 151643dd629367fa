/*
 * Lets the probe be built for WebAssembly, where it is linked with `--wrap` in place of a loader's help. What WASI lacks
 * is only declared here. The browser's player supplies what the probe needs of that, and gives no mark to a program
 * that calls the rest.
 */
#include <stdio_ext.h>
#include <sys/uio.h>

#define SYMBOL(name) "__wrap_" name
#define LIBRARY(name)                                                                                                  \
  ({                                                                                                                   \
    extern __typeof__(name) __real_##name;                                                                             \
    &__real_##name;                                                                                                    \
  })

/* Under names of our own, since a student's globals may have the usual ones. */
#define pipe hilo_pipe
#define close hilo_close
#define write hilo_write
#define __real_pipe hilo_pipe
#define __real_close hilo_close
#define __real_read hilo_receive
#define __real_write hilo_write
#define __real_raise raise
int hilo_pipe(int ends[2]), hilo_close(int), hilo_copy_descriptor(int from, int to);
ssize_t hilo_write(int, const void *, size_t);

/* Each game is a fresh copy of the program already, so it is always the child. */
static inline pid_t hilo_fork(void) { return 0; }
#define fork hilo_fork
#define __real_fork hilo_fork
#define dup2 hilo_copy_descriptor
#define fcntl(descriptor, command, value) hilo_copy_descriptor(descriptor, 100 + (descriptor))
#define setrlimit(...) 0
#define waitpid(...) 0
#define WIFSIGNALED(status) 0
#define WTERMSIG(status) 0
#define WEXITSTATUS(status) 0
#define pthread_self() ((pthread_t)0)

/* This library passes over a target of 0, where glibc faults on it, as any `scanf` without `&` should. */
static inline int hilo_scan_or_fault(FILE *stream, const char *format, va_list targets) {
  va_list filled;
  va_copy(filled, targets);
  int count = vfscanf(stream, format, targets);
  for (const char *at = format; count != EOF && (at = strchr(at, '%')) && at[1]; at += 2) {
    if (at[1] != '%' && at[1] != '*' && !va_arg(filled, void *)) *(volatile char *)-1 = 0;
  }
  va_end(filled);
  return count;
}
#define vfscanf hilo_scan_or_fault

#define TIOCGWINSZ 0x5413
struct winsize {
  unsigned short ws_row, ws_col, ws_xpixel, ws_ypixel;
};
