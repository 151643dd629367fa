/* Stands in for the console calls of Windows and Turbo C. A key press is the first character of a typed line. */
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
    int hilo_read_key(void);

static inline int getch(void) { return hilo_read_key(); }
static inline int getche(void) { return hilo_read_key(); }
static inline int _getch(void) { return hilo_read_key(); }
static inline int _getche(void) { return hilo_read_key(); }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline void clrscr(void) {}
static inline void gotoxy(int column, int row) { putchar('\n'); }
static inline void textcolor(int colour) {}
static inline void textbackground(int colour) {}
