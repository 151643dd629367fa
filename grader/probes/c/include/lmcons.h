/* Stands in for the Windows header. */
#pragma once
#define UNLEN 256
