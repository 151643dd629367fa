import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Course } from "../core/course/types.ts";
import { UserError } from "../core/errors.ts";
import { FileError, type Place } from "./config/file-error.ts";
import type { CliContext } from "./context.ts";

export interface ChosenCourse {
  course: Course;
  /** The value of `--course` that names it from `cwd`. */
  name: string;
  /** For an instructor's own course: where it is, and a fingerprint of its code, settings and transcripts. */
  outside?: { folder: string; digest: string };
}

/** A built-in course by its id, or else the course in that folder. `written` is where a file named it. */
export async function chooseCourse(
  context: CliContext,
  name: string,
  written?: { folder: string; place: Place },
): Promise<ChosenCourse> {
  const builtIn = context.courses.find(({ id }) => id === name);
  if (builtIn) return { course: builtIn, name };
  const path = resolve(written?.folder ?? context.cwd, name);
  if (!existsSync(path)) {
    const ids = context.courses.map(({ id }) => id).join(", ");
    const message = `There is no course "${name}": it is not built in (${ids}), and no folder has that name.`;
    throw written ? new FileError(written.place, message) : new UserError(message);
  }
  const { loadCourse } = await import("./courses/load.ts");
  const { course, ...outside } = await loadCourse(path);
  const near = relative(context.cwd, path);
  return { course, outside, name: written ? (near.startsWith("..") ? path : `./${near}`) : name };
}
