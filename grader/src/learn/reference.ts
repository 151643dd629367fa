import type { CourseProgram, Phase } from "../core/course/types.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import { phrases } from "../core/text/phrases.ts";
import { printableLine } from "../core/text/printable.ts";
import { solutionsOf } from "../grading/courses/programs.ts";
import { page, prose } from "../reports/terminal/layout.ts";
import { type Look, paint } from "../reports/terminal/look.ts";
import { type Coursework, words } from "./coursework.ts";

export const say = phrases("reference", {
  heading: (phase: number, title: string) => `One way to write phase ${phase} (${title})`,
  legend: "Yours passes too, so neither is wrong. A + marks each line that your program does not have.",
  notYet: (phase: number) => `The reference of phase ${phase} is shown once it passes, with every phase before it.`,
  notInstalled: (phase: number) => `This copy of the course has no reference of phase ${phase} in your language.`,
  pressCompare: "Press c to compare your program with the course's own.",
  runCompare: (launcher: string) => `To compare your program with the course's own, run:\n${launcher} compare`,
});

/** A reference solves the phases before its own too, so those that a student may see stop at the first that fails. */
export function phasesEarned({ options }: Coursework, result: SubmissionResult): readonly Phase[] {
  const { phases } = options.course;
  const open = phases.findIndex((phase) => !result.phases.some(({ id, passed }) => id === phase.id && passed));
  return open < 0 ? phases : phases.slice(0, open);
}

/** Undefined if the student has not earned it, or it is not installed in their language. */
export function referenceOf(coursework: Coursework, result: SubmissionResult, phase: Phase): CourseProgram | undefined {
  const earned = phasesEarned(coursework, result);
  const ahead = coursework.options.course.phases.slice(earned.length);
  // An author may give several phases one finished program.
  if (!earned.includes(phase) || ahead.some(({ solutions }) => solutions === phase.solutions)) return undefined;
  return solutionsOf(phase).find(({ language }) => language === result.language);
}

/** The reference of `phase`, by default the last that the student has earned, or why they cannot see it. */
export function renderReference(coursework: Coursework, result: SubmissionResult, look: Look, phase?: Phase): string {
  const { phases } = coursework.options.course;
  const earned = phasesEarned(coursework, result);
  const shown = phase ?? earned.at(-1) ?? (phases[0] as Phase);
  const number = phases.indexOf(shown) + 1;
  const reference = referenceOf(coursework, result, shown);
  if (!reference)
    return page([prose(words(coursework, (earned.includes(shown) ? say.notInstalled : say.notYet)(number)), look)]);
  const own = new Set(result.sources?.flatMap(({ text }) => text.split("\n").map(withoutSpacing)));
  const lines = new TextDecoder().decode(reference.bytes).trimEnd().split(/\r?\n/);
  return page([
    [
      ...prose(words(coursework, say.heading(number, words(coursework, shown.title))), look, { tone: "strong" }),
      ...prose(words(coursework, say.legend), look),
    ],
    lines.map((line) => {
      const text = printableLine(line.replaceAll("\t", "    "));
      return line.trim() === "" || own.has(withoutSpacing(line))
        ? `  ${text}`.trimEnd()
        : paint(`+ ${text}`, "good", look);
    }),
  ]);
}

const withoutSpacing = (line: string): string => line.replace(/\s/g, "");
