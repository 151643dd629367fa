// Finds a student's place again when its record is damaged, deleted or was never made.

import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Course } from "../core/course/types.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { printable } from "../core/text/printable.ts";
import type { CliContext } from "../grading/context.ts";
import { chooseLocale } from "../grading/locale.ts";
import { passingVersion, setAside } from "./copies.ts";
import { existingPrograms, isProgramOf, programsIn } from "./own-programs.ts";
import { type Place, type Progress, progressFile, progressUnlessDamaged, readProgress } from "./progress.ts";

const say = phrases("recover", {
  damaged: (folder: string) =>
    `The record of your progress was damaged, and is now in ${folder}. Your program is untouched.`,
});

/** A merge conflict in the record must not stand between a student and a deadline: their place can be found again. */
export function mendedProgress({ cwd }: CliContext, folder: string, locale?: Locale): Progress {
  const progress = progressUnlessDamaged(folder);
  if (progress) return progress;
  const kept = relative(cwd, setAside(folder, [progressFile(folder)]) ?? folder);
  process.stderr.write(`${printable(render(say.damaged(kept), chooseLocale(locale)))}\n`);
  return readProgress(folder);
}

/** With no record, the program that was saved last names its course, unless that is the default. */
export function courseByFiles({ courses }: CliContext, folder: string): string | undefined {
  if (existsSync(progressFile(folder))) return undefined;
  const [course] = programsIn(folder).flatMap((program) => courses.filter((each) => isProgramOf(each, program)));
  return course === courses[0] ? undefined : course?.id;
}

/** With no record, a student who has a program is at the last phase that it was seen to pass. */
export function placeByFiles(folder: string, course: Course): Place | undefined {
  const [program] = existingPrograms({ folder, options: { course } });
  const passed = course.phases.findLast((phase) => existsSync(passingVersion(folder, course, phase)));
  const phase = passed ?? course.phases[0];
  return program && phase && { language: program.language, phase: phase.id, hints: {} };
}
