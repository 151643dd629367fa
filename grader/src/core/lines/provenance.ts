// Lines that a game itself names.
import { plain } from "../edits/wording.ts";
import { ownFiles } from "../program/submission.ts";
import type { CheckResult, SourceLine } from "../result/types.ts";
import type { Trace } from "../trace/trace.ts";
import { plainText } from "../transcript/line-pattern.ts";
import type { Game } from "./recording.ts";
import type { GradedProgram } from "./types.ts";

/** The innermost line of the student's in an interpreter's account of a crash. */
export function crashLine(game: Game | undefined, { language, source }: GradedProgram): SourceLine | undefined {
  if (game?.session.ending.kind !== "crashed") return undefined;
  const frames = language.errors.frames?.(game.session.errorOutput) ?? [];
  return frames.flatMap(({ file, line }) => {
    const own = ownFiles(source).find(({ path }) => `/${file}`.endsWith(`/${path}`));
    return own ? [{ file: own.path, line }] : [];
  })[0];
}

/** A compiled program gives no such account, but its traced copy dies on the same line. */
export function lastLineRun(trace: Trace | undefined): SourceLine | undefined {
  return trace?.ending === "crashed" && !trace.isCut ? trace.steps.at(-1) : undefined;
}

/** The few lines of source that hold the start of what was expected, or of what was printed, and an `if` just above. */
export function linesWithWords({ expected, printed }: CheckResult, { source }: GradedProgram): SourceLine[] {
  return [expected, printed].flatMap((shown) => {
    const [words] = /\p{L}[\p{L} ]{3,}\p{L}|([^\s\w])\1{4}/u.exec(plain(shown ?? "")) ?? [];
    const places = ownFiles(source).flatMap(({ path, text }) =>
      text.split("\n").flatMap((line, at, lines) => {
        const said = /^\W*(?:else )?(?:el)?if\b/.test(line) ? line + lines[at + 1] : line;
        return words && said.includes(words) ? { file: path, line: at + 1 } : [];
      }),
    );
    return places.length > MOST_LINES_ALIKE ? [] : places;
  });
}

const MOST_LINES_ALIKE = 4;

/** The line that printed the wrong words, if only one can have. */
export function printingLine(
  trace: Trace | undefined,
  { printed, expected }: CheckResult,
  { source, transcripts }: GradedProgram,
): SourceLine | undefined {
  const wrong = plain(printed ?? "").trim();
  const masked = (text: string): string => plain(text).replace(/-?\d+/g, "0").trim();
  // A wrong number was worked out elsewhere.
  if (!trace || !wrong || masked(wrong) === masked(expected ?? "")) return undefined;
  // A line that is asked for too is only standing where a missing one should.
  const asked = Object.values(transcripts)
    .flatMap((each) => Object.values(each))
    .flatMap(({ turns }) => turns)
    .flatMap(({ output }) => plainText(output).split("\n"));
  if (asked.map(masked).includes(masked(wrong))) return undefined;
  const [word = ""] = (wrong.match(/\p{L}+/gu) ?? []).toSorted((a, b) => b.length - a.length);
  const steps = trace.steps.filter(({ screen }) =>
    screen.some(({ text, isTyped }) => !isTyped && text.includes(wrong)),
  );
  const [first] = steps;
  const isAlone = steps.every(({ file, line }) => file === first?.file && line === first.line);
  // A function that prints what it is handed is not where the words are.
  const lines = source.files.find(({ path }) => path === first?.file)?.text.split("\n");
  return first && isAlone && lines?.[first.line - 1]?.includes(word) ? first : undefined;
}
