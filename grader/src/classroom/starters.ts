import type { Course } from "../core/course/types.ts";
import type { SubmittedFile } from "../core/program/submission.ts";
import { startersOf } from "../grading/courses/programs.ts";
import { entryPoints } from "../grading/submission/entry-points.ts";
import { isCode } from "./files/programs.ts";

const known = new WeakMap<Course, Set<string>>();

/** The files without the untouched starters that would be graded in place of the student's own program. */
export function withoutStarters(
  files: readonly SubmittedFile[],
  course: Course,
): { files: readonly SubmittedFile[]; starters: string[]; programs: string[] } {
  const untouched = files.length > 1 ? files.filter((file) => isStarter(file, course)).map(({ path }) => path) : [];
  // A starter that the student's program imports is part of it, and is no entry point.
  const entries = untouched.length > 0 ? entryPoints(files) : [];
  const programs = entries.filter((path) => !untouched.includes(path));
  const starters = programs.length > 0 ? entries.filter((path) => untouched.includes(path)) : [];
  return { files: files.filter(({ path }) => !starters.includes(path)), starters, programs };
}

export function holdsOwnProgram(files: readonly SubmittedFile[], course: Course): boolean {
  return files.some((file) => isCode(file.path) && !isStarter(file, course));
}

function isStarter({ bytes }: SubmittedFile, course: Course): boolean {
  const starters = known.get(course) ?? new Set(course.phases.flatMap(startersOf).map((one) => plainText(one.bytes)));
  known.set(course, starters);
  return starters.has(plainText(bytes));
}

/** git and editors change line endings and final blank lines by themselves. */
function plainText(bytes: Uint8Array): string {
  return new TextDecoder()
    .decode(bytes)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();
}
