import type { RunOptions } from "../program/runtime.ts";
import type { Locale } from "../text/catalogue.ts";
import type { Course, Phase } from "./types.ts";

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
  /** Whether a failure is followed by a search for its line and a fix. */
  findsLines?: boolean;
}
