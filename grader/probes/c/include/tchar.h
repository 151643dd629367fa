/* For the start of a program in Visual Studio's older templates. */
#pragma once
typedef char _TCHAR;
#define _tmain main
#define _T(text) text
