/* Stands in for the Windows header. */
#pragma once
#include <unistd.h>
#define _isatty isatty
#define _fileno fileno
#define _setmode(descriptor, mode) ((void)0)
