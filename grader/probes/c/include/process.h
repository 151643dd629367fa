/* Stands in for the Windows header. */
#pragma once
#include <stdlib.h>
#include <unistd.h>
#define _getpid getpid
