/* Stands in for Turbo C's pauses and beeps. */
#pragma once
#include <unistd.h>

static inline void delay(unsigned milliseconds) { usleep(milliseconds * 1000); }
static inline void sound(unsigned hertz) {}
static inline void nosound(void) {}
