import { writeFileSync } from "node:fs";
import type { Phase } from "../core/course/types.ts";
import { UserError } from "../core/errors.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { startersOf } from "../grading/courses/programs.ts";
import { isHandout } from "../grading/installation.ts";
import { isLitter } from "../grading/submission/read.ts";
import { languages } from "../languages/index.ts";
import { say } from "./begin-text.ts";
import { passingVersions, setAside } from "./copies.ts";
import { type Coursework, programPath, rememberChoices, shown } from "./coursework.ts";
import { existingPrograms, namesIn } from "./own-programs.ts";
import { updateProgress } from "./progress.ts";
import { isWorkFolder } from "./work-folder.ts";

/** Puts a phase's starter in the work folder, and says what happened to whatever was there. */
export function beginAt(coursework: Coursework, phase: Phase, language: LanguageId): Text[] {
  const { course } = coursework.options;
  refuseStrangeFolder(coursework);
  const starter = startersOf(phase).find((program) => program.language === language);
  if (!starter && phase !== course.phases[0]) throw new UserError(whyNoStarter(coursework, phase, language));
  const bytes = starter?.bytes ?? languages[language].samples.empty;
  const file = programPath(coursework, language);
  const replaced = [
    ...existingPrograms(coursework).map(({ path }) => path),
    passingVersions(coursework.folder, course),
  ];
  settle(coursework, phase, language);
  const saved = setAside(coursework.folder, replaced);
  writeFileSync(file, bytes, { flag: "wx" });
  const created = starter ? say.created : say.createdEmpty;
  return [
    ...(saved ? [say.saved(shown(coursework, saved))] : []),
    created(shown(coursework, file), course.phases.indexOf(phase) + 1, languages[language].name),
  ];
}

/** Records the student's place, and leaves their files alone. */
export function settle(coursework: Coursework, phase: Phase, language: LanguageId): void {
  rememberChoices(coursework);
  updateProgress(coursework.folder, (progress) => {
    progress.places[coursework.options.course.id] = { language, phase: phase.id, hints: {} };
  });
}

/** Claiming someone's folder of projects would make it the work folder of every clone inside it. */
export function refuseStrangeFolder(coursework: Coursework): void {
  if (isWorkFolder(coursework.folder) || existingPrograms(coursework).length > 0) return;
  if (namesIn(coursework.folder).some((name) => !isLitter(name)))
    throw new UserError(say.strangeFolder(coursework.folder));
}

function whyNoStarter({ context, options }: Coursework, phase: Phase, language: LanguageId): Text {
  const { phases } = options.course;
  const number = phases.indexOf(phase) + 1;
  const command = `${options.launcher} learn --phase ${number}`;
  const others = startersOf(phase).map((starter) => languages[starter.language].name);
  if (others.length > 0) return say.languageLacks(number, languages[language].name, others.join(", "), command);
  const hasOwnFolder = phases.find(({ folder }) => folder === phase.folder) === phase || Boolean(phase.starters);
  return hasOwnFolder && isHandout(context.root) ? say.handoutLacks(number, command) : say.courseLacks(number, command);
}
