/* Stands in for the Windows header. */
#pragma once
#include <windows.h>
