/* Adds what WASI leaves out, and the probe supplies. */
#pragma once
#pragma clang system_header
#include_next <unistd.h>
#ifdef __cplusplus
extern "C" {
#endif
unsigned alarm(unsigned);
int pause(void);
char *getlogin(void);
#ifdef __cplusplus
}
#endif
