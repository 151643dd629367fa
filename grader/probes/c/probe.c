/* The probe for C and C++, built once and linked into every student's program. */
#include "probe.h"

#include "channel.c"
#include "clock.c"
#include "files.c"
#include "holding.c"
#include "input.c"
#include "pauses.c"
#include "randomness.c"
#include "terminal.c"
#include "user.c"
#include "values.c"
#include "wide.c"

#include "host.c"
