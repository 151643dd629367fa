import { plainText } from "../../../core/transcript/line-pattern.ts";
import { drawingSymbols, numberPattern } from "./figures.ts";
import type { Game } from "./types.ts";

/** The lines that the reference can print, each reduced to its shape. */
export interface KnownLines {
  all: ReadonlySet<string>;
  /** By shape, a line that every game has. */
  always: ReadonlyMap<string, string>;
  symbols: ReadonlySet<string>;
}

const longestJoined = 200;

export function knownLines(games: readonly Pick<Game, "turns">[]): KnownLines {
  const byGame = games.map(
    ({ turns }) => new Map(turns.flatMap(({ output }) => fixedLines(output)).map((line) => [shapeOf(line), line])),
  );
  return {
    all: new Set(byGame.flatMap((lines) => [...lines.keys()])),
    always: new Map([...(byGame[0] ?? [])].filter(([shape]) => byGame.every((lines) => lines.has(shape)))),
    symbols: drawingSymbols(games.flatMap(({ turns }) => turns.flatMap(({ output }) => output.split("\n")))),
  };
}

/**
 * A printed line that is one of the reference's own, but is not due in this turn. The diff lets extra text by, so
 * without this a program that prints both "You win" and "You lose" would match every game.
 */
export function strayLine(expected: string, printed: string, known: KnownLines): string | undefined {
  const due = new Map<string, number>();
  const dueLines = fixedLines(expected);
  for (const shape of dueLines.flatMap((line) => partsOf(shapeOf(line), known))) {
    due.set(shape, (due.get(shape) ?? 0) + 1);
  }
  let free = wordedLines(expected).length - dueLines.length;
  return wordedLines(printed).find((line) => {
    const strays = partsOf(shapeOf(line), known).filter((shape) => {
      const left = due.get(shape) ?? 0;
      due.set(shape, left - 1);
      return left <= 0;
    });
    return strays.length > 0 && free-- <= 0;
  });
}

/** A line without its spaces, letter case or particular numbers. */
export function shapeOf(line: string): string {
  return line.replace(numberPattern, "0").replace(/\s/g, "").toLowerCase();
}

const wordedLines = (output: string): string[] => output.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line));

const freeText = /(?<!\\)\{\{(?!-?\d+\}\})/;

const fixedLines = (output: string): string[] =>
  wordedLines(output).flatMap((line) => (freeText.test(line) ? [] : [plainText(line)]));

/** The known lines that this one is made of, or none if it has anything else in it. */
function partsOf(shape: string, known: KnownLines): string[] {
  if (known.all.has(shape)) return [shape];
  if (shape.length > longestJoined) return [];
  const parts: string[] = [];
  for (let start = 0; start < shape.length; ) {
    let end = shape.length;
    while (end > start && !known.all.has(shape.slice(start, end))) end--;
    if (end === start) return [];
    parts.push(shape.slice(start, end));
    start = end;
  }
  return parts;
}
