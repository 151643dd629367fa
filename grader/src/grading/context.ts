import type { Course } from "../core/course/types.ts";

/** What the root package tells the grader about itself. */
export interface Installation {
  /** The folder that holds `bin/`, `dist/` and `phases/`. It may be read-only. */
  root: string;
  version: string;
  /** The built-in courses. The first is the default. */
  courses: readonly [Course, ...Course[]];
}

export interface CliContext extends Installation {
  /** Where the user typed the command. Relative paths resolve against it. */
  cwd: string;
  /** How the user starts hilo, for commands that we suggest. */
  launcher: string;
}
