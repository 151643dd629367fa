import { hintsAbout } from "../core/lines/hints.ts";
import { page, prose } from "../reports/terminal/layout.ts";
import { type Look, paint } from "../reports/terminal/look.ts";
import type { Assessment } from "./assess.ts";
import { type Coursework, changePlace, positionOf, words } from "./coursework.ts";
import { say } from "./feedback-text.ts";
import { withLauncher } from "./output.ts";

export interface Hints {
  /** Those that the student has asked for so far, mildest first. */
  seen: string[];
  count: number;
}

/** Uncovers one more hint for what is failing now. */
export function askForHint(coursework: Coursework, found: Assessment): Hints {
  const { subject, all } = hintsFor(coursework, found);
  const { hints } = positionOf(coursework);
  if (all.length > 0)
    changePlace(coursework, { hints: { ...hints, [subject]: Math.min((hints[subject] ?? 0) + 1, all.length) } });
  return hintsSeen(coursework, found);
}

export function hintsSeen(coursework: Coursework, found: Assessment): Hints {
  const { subject, all } = hintsFor(coursework, found);
  return { seen: all.slice(0, positionOf(coursework).hints[subject] ?? 0), count: all.length };
}

export function renderHints(coursework: Coursework, found: Assessment, { seen, count }: Hints, look: Look): string {
  const isFailing = found.failure || found.advice || found.crash || found.result.problem;
  if (count === 0) return page([prose(words(coursework, isFailing ? say.noHints : say.nothingToFix), look)]);
  const heading = (at: number) => paint(words(coursework, say.hint(at + 1, count)), "strong", look);
  return page(seen.map((hint, at) => [heading(at), ...prose(hint, look, { lead: "  " })]));
}

function courseHints(
  coursework: Coursework,
  { result, failure, advice }: Assessment,
): { subject: string; all: string[] } {
  const { course, launcher } = coursework.options;
  const subject = failure?.check.blockedBy ?? failure?.check.id ?? advice?.id ?? "(build)";
  const check = course.phases.flatMap(({ checks }) => checks).find(({ id }) => id === subject);
  const hints = result.status === "build-failed" ? say.buildHints : (check?.hints ?? []);
  return { subject, all: hints.map((hint) => withLauncher(words(coursework, hint), launcher)) };
}

/** With a proven fix, a question about its line comes first and the edit last. */
function hintsFor(coursework: Coursework, found: Assessment): { subject: string; all: string[] } {
  const { subject, all } = courseHints(coursework, found);
  const { problem } = found.result;
  const fix = problem?.fix ?? found.failure?.check.fix;
  const place =
    problem?.file && problem.line ? { file: problem.file, line: problem.line } : found.failure?.check.lines?.[0];
  if (!fix || !place) return { subject, all };
  const { question, edit } = hintsAbout(fix, place, coursework.options.locale);
  // Another slip in the same check starts from the question again.
  return { subject: `${subject} ${fix.edits[0]?.from.trim().slice(0, 60)}`, all: [question, ...all, edit] };
}
