import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Course, Phase } from "../../core/course/types.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";
import { languages } from "../../languages/index.ts";
import { readCourseFile } from "./files.ts";
import { lessonFile } from "./lesson-file.ts";
import { forLanguage, hintForLanguage, withNames } from "./lesson-languages.ts";
import { forPhase, splitExamples } from "./lesson-phases.ts";

const say = phrases("workedExample", { program: "The whole program:" });

export interface Reader {
  locale: Locale;
  language: LanguageId;
}

/** A phase's lesson, as Markdown. */
export function readLesson({ phases }: Course, phase: Phase, { locale, language }: Reader): string {
  const whole = lessonSource(phase, locale);
  if (whole === undefined) return `# ${render(phase.title, locale)}\n`;
  const own = withNames(forLanguage(splitExamples(whole).lesson, language, locale), whole, language);
  const isShared = phases.some((other) => other !== phase && other.folder === phase.folder);
  return isShared ? forPhase(own, phases.indexOf(phase) + 1) : own;
}

/** The hints of one of a phase's checks, mildest first. */
export function readHints(phase: Phase, checkId: string, { locale, language }: Reader): string[] {
  const lesson = lessonSource(phase, locale) ?? "";
  const hints = phase.checks.find(({ id }) => id === checkId)?.hints ?? [];
  return hints.map((hint) => withNames(hintForLanguage(render(hint, locale), language), lesson, language));
}

/** What follows the last hint, as Markdown: the lesson's words on the example, then its program. */
export function readWorkedExample(phase: Phase, { locale, language }: Reader): string | undefined {
  const words = splitExamples(lessonSource(phase, locale) ?? "").examples.get(phase.id);
  const path = workedProgram(phase, language);
  if (words === undefined || !existsSync(path)) return undefined;
  const program = readFileSync(path, "utf8").trimEnd();
  const explained = forLanguage(words, language, locale).trimEnd();
  return `${explained}\n\n${render(say.program, locale)}\n\n~~~~${language}\n${program}\n~~~~\n`;
}

/** Where a phase's worked example is in this language, if it has one. */
export function workedProgram({ folder, id }: Phase, language: LanguageId): string {
  return join(folder, "worked", `${id}-example${languages[language].extensions[0]}`);
}

function lessonSource(phase: Phase, locale: Locale): string | undefined {
  const path = lessonFile(phase, locale);
  return path && new TextDecoder().decode(readCourseFile(phase, path));
}
