import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Course, CourseChanges } from "../../core/course/types.ts";
import { UserError } from "../../core/errors.ts";

/** In a handout whose lessons, starters and transcripts already follow a configuration, this file says which. */
export const REWRITTEN_FILE = "dist/rewritten.json";

export function rewrittenRecord({ id }: Course, { rules = {}, wording = {}, without = [] }: CourseChanges): object {
  const sorted = (values: object): object => Object.fromEntries(Object.entries(values).sort());
  return { version: 1, course: id, rules: sorted(rules), wording: sorted(wording), without: without.toSorted() };
}

/** Keeps a handout's files from being rewritten twice, or marked under rules other than their own. */
export function asInstalled(root: string, course: Course, changes: CourseChanges): Course {
  const path = join(root, REWRITTEN_FILE);
  const record = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  if (record?.course !== course.id) return course;
  if (JSON.stringify(record) === JSON.stringify(rewrittenRecord(course, changes)))
    return { ...course, phases: course.phases.map(({ rewrite: _done, ...phase }) => phase) };
  throw new UserError(
    `This handout's lessons follow the "rules", "wording" and "without" that it was made with, and those are not the ones in use. ` +
      `Run the command in ${root}, with hilo.config.json as it came. To change them, an instructor makes a new handout.`,
  );
}
