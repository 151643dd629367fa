/* Who is playing. The sandbox's user has no account to look up, and no game has a terminal to be logged in at. */

REPLACE(char *, getlogin, (void)) { return getenv("USER"); }
REPLACE(int, getlogin_r, (char *name, size_t size)) { return snprintf(name, size, "%s", getenv("USER")) < 0; }

REPLACE(struct passwd *, getpwuid, (uid_t user)) {
  static struct passwd account = {.pw_passwd = "x", .pw_shell = "/bin/sh"};
  account.pw_name = account.pw_gecos = getenv("USER");
  account.pw_dir = getenv("HOME");
  account.pw_uid = user;
  return &account;
}
