/* Stands in for the few Windows calls that console games use: pauses, beeps, colours and the cursor. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct {
  SHORT X, Y;
} COORD;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
  SHORT Left, Top, Right, Bottom;
} SMALL_RECT;
typedef struct {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
} CONSOLE_SCREEN_BUFFER_INFO;

#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define TEXT(text) text

enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

/* The real header has these two as macros, and programs written for it lean on that. */
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

static inline void Sleep(DWORD milliseconds) {
  struct timespec length = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000000)};
  nanosleep(&length, NULL);
}
static inline DWORD SleepEx(DWORD milliseconds, BOOL alertable) { return Sleep(milliseconds), 0; }
static inline BOOL GetUserNameA(char *name, DWORD *size) { return *size = strlen(strcpy(name, getenv("USER"))) + 1, 1; }
static inline BOOL GetUserName(char *name, DWORD *size) { return GetUserNameA(name, size); }
static inline BOOL FlushConsoleInputBuffer(HANDLE console) { return 1; }
static inline DWORD GetTickCount(void) { return (DWORD)time(NULL) % 1000000 * 1000; }
static inline DWORD GetTickCount64(void) { return GetTickCount(); }
static inline DWORD GetCurrentProcessId(void) { return 4000; }
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *screen) {
  CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 24}, {0, 0}, 7, {0, 0, 79, 23}};
  return *screen = usual, 1;
}
static inline BOOL Beep(DWORD hertz, DWORD milliseconds) { return 1; }
static inline HANDLE GetStdHandle(int which) { return NULL; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 0, 1; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) { return 1; }
static inline BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *cursor) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline BOOL SetConsoleCP(UINT page) { return 1; }
static inline BOOL SetConsoleTitle(const void *title) { return 1; }
static inline BOOL SetConsoleTitleA(const char *title) { return 1; }
