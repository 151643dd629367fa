/* Visual Studio's own file, which students seldom hand in. */
#include <stdio.h>
#include <tchar.h>
