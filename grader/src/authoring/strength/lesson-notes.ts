// A student can follow only the lesson, so whatever the checks ask for has to be in it.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { distance } from "fastest-levenshtein";
import { plainText } from "../../core/transcript/line-pattern.ts";
import { spellingsOf } from "../../grading/courses/simple/play.ts";
import type { CheckedGame } from "../../grading/courses/simple/types.ts";
import { textOf } from "../simple/observe.ts";
import type { Reference } from "../simple/reference.ts";
import { messagesOf, prints } from "../simple/unprinted.ts";

const mostLinesCompared = 500;

export function lessonNotes(folder: string, games: readonly CheckedGame[], reference: Reference | undefined): string[] {
  const file = join(folder, "README.md");
  if (!existsSync(file)) return ["README.md: There is no lesson, so students are not told what to write."];
  const lesson = readFileSync(file, "utf8");
  const isCaseFree = games.every(({ setup }) => setup.match.case === "ignore");
  const plain = (text: string): string => (isCaseFree ? text.toLowerCase() : text).replace(/\s/g, "");
  const says = (text: string): boolean => plain(lesson).includes(plain(text));
  const saysNumber = (number: string): boolean =>
    new RegExp(`(?<![\\d.])${number.replace(".", "\\.")}(?!\\d)`).test(lesson.replace(/(?<=\d),(?=\d{3})/g, ""));

  const unsaid = games.flatMap(({ call, setup: { writes = [], args = [], exitCode } }) => [
    ...(call && !spellingsOf(call.function).some(says) ? [`the function ${call.function}`] : []),
    ...writes.filter((path) => !args.includes(path) && !says(path)).map((path) => `the file ${path}`),
    ...(exitCode && !saysNumber(String(exitCode)) ? [`the exit code ${exitCode}`] : []),
  ]);
  return [
    ...[...new Set(unsaid)].map((what) => `README.md: The checks ask for ${what}, which the lesson never names.`),
    ...(reference ? unsaidInReference(reference, games, says, saysNumber) : []),
    ...misquotes(lesson, games, plain),
  ];
}

function unsaidInReference(
  { program, file }: Reference,
  games: readonly CheckedGame[],
  says: (text: string) => boolean,
  saysNumber: (number: string) => boolean,
): string[] {
  const place = (line: number): string => `solution/${basename(file)}:${line}`;
  const words = messagesOf(program).filter(
    (message) => !says(message.words) && games.some((game) => prints(game, message)),
  );
  const code = program.code.find(({ path }) => !program.source.provided?.includes(path))?.text ?? "";
  // Small numbers are mostly the program's own business, such as a count of arguments.
  const thresholds = code
    .split("\n")
    .flatMap((text, at) =>
      (/\b(if|elif)\b/.test(text) ? (text.match(/(?<=[<>=]=? *)\d+(?:\.\d+)?\b/g) ?? []) : [])
        .filter(
          (number) => Number(number) >= 5 && ![-1, 0, 1].some((step) => saysNumber(String(Number(number) + step))),
        )
        .map((number) => `${place(at + 1)}: The reference decides by ${number}, a number that the lesson never gives.`),
    );
  return [
    ...words.map(({ words, line }) => `${place(line)}: The checks ask for "${words}", which the lesson never shows.`),
    ...thresholds,
  ];
}

/** Text that the lesson quotes, which no check expects though one expects nearly that. */
function misquotes(lesson: string, games: readonly CheckedGame[], plain: (text: string) => string): string[] {
  const shape = (text: string): string => plain(text.replace(/-?\d+(?:\.\d+)?|\b[A-Z]\b/g, "0"));
  const lines = [...new Set(games.flatMap((game) => plainText(textOf(game)).split("\n")))].filter((line) =>
    /\p{L}{2}/u.test(line),
  );
  const expected = [...new Map(lines.map((line) => [shape(line), line.trim()]))].slice(0, mostLinesCompared);
  let fence: string | undefined;
  return lesson.split(/\r?\n/).flatMap((text, at) => {
    const opening = /^\s*```(.*)/.exec(text)?.[1]?.trim();
    if (opening !== undefined) fence = fence === undefined ? opening : undefined;
    const quotes =
      fence === undefined
        ? [...text.matchAll(/`([^`]+)`/g)].map(([, quote = ""]) => quote)
        : /^(text)?$/.test(fence)
          ? [text]
          : [];
    return quotes.flatMap((quote) => {
      const quoted = shape(quote);
      if (quoted.length < 5 || expected.some(([line]) => line.includes(quoted) || quoted.startsWith(line))) return [];
      const near = expected.find(([line]) => {
        const length = Math.min(line.length, quoted.length);
        const [one, two] = [line, quoted].map((each) => each.slice(0, length).toLowerCase());
        return length >= 5 && 2 * length >= line.length && distance(one ?? "", two ?? "") <= length / 6;
      });
      return near
        ? [`README.md:${at + 1}: The lesson shows "${quote.trim()}", but the checks expect "${near[1]}".`]
        : [];
    });
  });
}
