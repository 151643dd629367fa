import type { Limits, Sandbox } from "../../runtime/native/types.ts";
import type { Locale } from "../text/catalogue.ts";
import type { Course, Phase } from "./types.ts";

/** How programs are built and run. */
export interface RunOptions {
  limits: Limits;
  sandbox: Sandbox;
  /** A folder whose `node_modules` and Python packages students' programs may import. */
  packages?: string;
  /** How many of one program's games may be played at once. 1 by default. */
  hosts?: number;
  /** A check will probably ask for the warnings, so a type check may start with the build. */
  expectsWarnings?: boolean;
  /** Starts a process for every game. Slower, and gives the same results. */
  freshProcesses?: boolean;
}

export interface GradeOptions extends RunOptions {
  course: Course;
  /** The course's phases that are to be graded, in order. */
  phases: readonly Phase[];
  seed: number;
  strict: boolean;
  locale: Locale;
  /** Points by check id, in place of the course's own. 0 turns a check off. */
  points: Readonly<Record<string, number>>;
  /** How the user starts hilo (`pnpm` or `hilo`), for replay commands. */
  launcher: string;
  /** The value of `--course` that replay commands need, unless it is the default course. */
  courseArgument?: string;
}
