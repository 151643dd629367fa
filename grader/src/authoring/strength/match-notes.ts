import { plainText } from "../../core/transcript/line-pattern.ts";
import type { CheckedGame } from "../../grading/courses/simple/types.ts";
import { textOf } from "../simple/observe.ts";

const advice = 'Set "match": { "output": "trimmed" } if that matters.';

/** Where the lenient match would pass output that the task itself makes wrong. `source` is the reference's text. */
export function matchNotes(games: readonly CheckedGame[], source: string): string[] {
  const lines = games
    .filter(({ setup }) => setup.match.output === "lenient")
    .flatMap(({ turns, writes, list }) =>
      plainText(textOf({ turns, writes, rolls: [], waits: false }))
        .split("\n")
        .map((line) => ({ list, line: line.trimEnd() })),
    );
  const laidOut = lines.find(({ line }) => /^\s+\S|\S(\t| {2})/.test(line));
  // A word that the reference does not hold is one that it worked out.
  const worked = lines.find(({ line }) => !source.includes(/\p{L}+$/u.exec(line)?.[0] ?? ""));
  return [
    ...(laidOut
      ? [`"${laidOut.list}" expects the line "${laidOut.line}", but any other spacing passes. ${advice}`]
      : []),
    ...(worked
      ? [`"${worked.list}" expects the line "${worked.line}", but it passes with any text after it. ${advice}`]
      : []),
  ].map((note) => `course.json: ${note}`);
}
