/* WASI has no accounts. The probe makes one up. */
#pragma once
#include <sys/types.h>
struct passwd {
  char *pw_name, *pw_passwd;
  uid_t pw_uid;
  char *pw_gecos, *pw_dir, *pw_shell;
};
#ifdef __cplusplus
extern "C"
#endif
struct passwd *getpwuid(uid_t);
