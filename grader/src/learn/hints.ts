import { hintsAbout } from "../core/lines/hints.ts";
import { readHints, readWorkedExample } from "../grading/courses/lessons.ts";
import { page, prose } from "../reports/terminal/layout.ts";
import { type Look, paint } from "../reports/terminal/look.ts";
import type { Assessment } from "./assess.ts";
import { type Coursework, changePlace, positionOf, words } from "./coursework.ts";
import { say } from "./feedback-text.ts";
import { renderMarkdown } from "./markdown.ts";
import { withLauncher } from "./output.ts";

export interface Hints {
  /** Those that the student has asked for so far, mildest first. */
  seen: string[];
  count: number;
  /** The phase's worked example, as Markdown, once the student has asked for more than the last hint. */
  example?: string;
  /** The next thing that asking would give. */
  next?: "hint" | "example";
}

interface Help {
  subject: string;
  all: string[];
  example?: string;
}

/** Uncovers one more hint for what is failing now. */
export function askForHint(coursework: Coursework, found: Assessment): Hints {
  const { subject, all, example } = hintsFor(coursework, found);
  const { hints } = positionOf(coursework);
  const most = all.length + (example ? 1 : 0);
  if (most > 0) changePlace(coursework, { hints: { ...hints, [subject]: Math.min((hints[subject] ?? 0) + 1, most) } });
  return hintsSeen(coursework, found);
}

export function hintsSeen(coursework: Coursework, found: Assessment): Hints {
  const { subject, all, example } = hintsFor(coursework, found);
  const asked = positionOf(coursework).hints[subject] ?? 0;
  const shown = { seen: all.slice(0, asked), count: all.length };
  if (asked > all.length) return { ...shown, example };
  return { ...shown, next: asked < all.length ? "hint" : example ? "example" : undefined };
}

export function renderHints(coursework: Coursework, found: Assessment, hints: Hints, look: Look): string {
  const { seen, count, example } = hints;
  const isFailing = found.failure || found.advice || found.crash || found.result.problem;
  if (count === 0 && !example)
    return page([prose(words(coursework, isFailing ? say.noHints : say.nothingToFix), look)]);
  const heading = (at: number) => paint(words(coursework, say.hint(at + 1, count)), "strong", look);
  return page([
    ...seen.map((hint, at) => [heading(at), ...prose(hint, look, { lead: "  " })]),
    example ? renderMarkdown(example, look).split("\n") : [],
  ]);
}

function courseHints(coursework: Coursework, { result, failure, advice }: Assessment): Help {
  const { course, launcher, locale } = coursework.options;
  const subject = failure?.check.blockedBy ?? failure?.check.id ?? advice?.id ?? "(build)";
  const phase = course.phases.find(({ checks }) => checks.some(({ id }) => id === subject));
  const { language, status } = result;
  if (status === "build-failed") return { subject, all: say.buildHints.map((hint) => words(coursework, hint)) };
  if (!phase || !language) return { subject, all: [] };
  const reader = { locale, language };
  return {
    subject,
    all: readHints(phase, subject, reader).map((hint) => withLauncher(words(coursework, hint), launcher)),
    example: failure && readWorkedExample(phase, reader),
  };
}

/** With a proven fix, a question about its line comes first and the edit last. */
export function hintsFor(coursework: Coursework, found: Assessment): Help {
  const { subject, all, example } = courseHints(coursework, found);
  const { problem } = found.result;
  const fix = problem?.fix ?? found.failure?.check.fix;
  const place =
    problem?.file && problem.line ? { file: problem.file, line: problem.line } : found.failure?.check.lines?.[0];
  if (!fix || !place) return { subject, all, example };
  const { question, edit } = hintsAbout(fix, place, coursework.options.locale);
  // Another slip in the same check starts from the question again.
  return { subject: `${subject} ${fix.edits[0]?.from.trim().slice(0, 60)}`, all: [question, ...all, edit], example };
}
