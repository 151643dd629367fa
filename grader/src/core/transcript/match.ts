import type { Text } from "../text/catalogue.ts";
import { anyNumber, escapeRegExp, type LinePattern, patternOf, plainText } from "./line-pattern.ts";
import { say } from "./messages.ts";
import { showDifference } from "./show-difference.ts";

/** How closely an assignment's output must follow the expected. docs/authoring.md describes each. */
export interface Match {
  output: "lenient" | "trimmed" | "exact";
  case?: "ignore" | "exact";
  tolerance?: number;
}

export interface LineDifference {
  message: Text;
  expected?: string;
  printed?: string;
}

/** A number as any language prints one. A hyphen straight after a word or a digit is no sign. */
export const figure = /((?:(?<![\p{L}\d])-)?(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:[eE][-+]?\d+)?)/u;

export const isLoosened = (match: Match): boolean => match.case === "ignore" || match.tolerance !== undefined;

/** 1.35 less 1.34 is a little over 0.01 in binary, and is within it all the same. */
export function isWithin(wanted: number, given: number, tolerance: number): boolean {
  const rounding = tolerance > 0 ? 2 * Number.EPSILON * Math.max(Math.abs(wanted), Math.abs(given), tolerance) : 0;
  return Math.abs(wanted - given) <= tolerance + rounding;
}

/** The first line that differs, where the same lines and no others are asked for. `first` is the number of the first. */
export function compareLines(expected: string, output: string, match: Match, first = 1): LineDifference | undefined {
  const [wanted, lines] = [linesOf(expected, match), linesOf(output, match)];
  const fits = (line = "", printed = ""): boolean =>
    line.endsWith("\n") === printed.endsWith("\n") &&
    isSameLine(line.replace("\n", ""), printed.replace("\n", ""), match);
  const at = [...wanted, ""].findIndex(
    (line, index) => index >= Math.min(wanted.length, lines.length) || !fits(line, lines[index]),
  );
  const [line, printed] = [wanted[at], lines[at]];
  if (line === undefined && printed === undefined) return undefined;
  const shown = (text: string): string => showDifference("", plainText(text).replace(/^$/, "\n")).printed;
  const isExtra = line === undefined || (lines.length > wanted.length && fits(line, lines[at + 1]));
  if (isExtra) return { message: say.lines.extra(first + at), printed: shown(printed ?? "") };
  const isMissing = printed === undefined || (lines.length < wanted.length && fits(wanted[at + 1], printed));
  if (isMissing) return { message: say.lines.missing(first + at), expected: shown(line) };
  const text = plainText(line);
  const differsIn = (strip: RegExp): boolean => text.replace(strip, "") === printed.replace(strip, "");
  const message = differsIn(/\n/)
    ? say.lines.ending(first + at)
    : differsIn(/\s/g)
      ? say.lines.spacing(first + at)
      : say.lines.different(first + at);
  return { message, ...showDifference(text, printed) };
}

/** Under `exact`, each line keeps its ending. */
function linesOf(text: string, { output }: Match): string[] {
  if (output === "exact") return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const kept = text.trimEnd();
  return kept === "" ? [] : kept.split("\n").map((line) => line.trimEnd());
}

function isSameLine(line: string, printed: string, match: Match): boolean {
  if (/(?<!\\)\{\{/.test(line)) return finderOf(patternOf(line), match, escapeRegExp, true)(printed, 0) !== undefined;
  const { tolerance } = match;
  const [wanted = [], given = []] = [plainText(line), printed]
    .map((text) => (match.case === "ignore" ? text.toLowerCase() : text))
    .map((text) => (tolerance === undefined ? [text] : text.split(figure)));
  const isSame = (piece: string, at: number): boolean =>
    piece === given[at] || (at % 2 === 1 && isWithin(Number(piece), Number(given[at]), tolerance ?? 0));
  return wanted.length === given.length && wanted.every(isSame);
}

type Finder = (text: string, from: number) => { start: number; end: number } | undefined;

/** Finds a line under a match. `fixed` turns its fixed text into an expression, and so decides what spacing counts. */
export function finderOf(line: LinePattern, match: Match, fixed: (text: string) => string, isWhole = false): Finder {
  const { tolerance } = match;
  const numbers: number[] = [];
  const withFigures = (part: string): string =>
    (tolerance === undefined ? [part] : part.split(figure))
      .map((piece, at) => {
        if (at % 2 === 0) return fixed(piece);
        numbers.push(Number(piece));
        return `${figure.source}(?!\\.?\\d)`;
      })
      .join("");
  const body = line.parts
    .map((part, at) => (at % 2 === 0 ? withFigures(part) : /^-?\d+$/.test(part) ? anyNumber : ".*?"))
    .join("");
  const source = isWhole ? `^${body}$` : `${line.before}${body.replace(/^(\\s\*)+|(\\s\*)+$/g, "")}${line.after}`;
  const expression = new RegExp(source, match.case === "ignore" ? "giu" : "gu");
  return (text, from) => {
    expression.lastIndex = from;
    for (let found = expression.exec(text); found; found = expression.exec(text)) {
      const { 0: whole, index } = found;
      const figures = found.slice(1).map(Number);
      const isNear = numbers.every((wanted, at) => isWithin(wanted, figures[at] ?? Number.NaN, tolerance ?? 0));
      if (isNear) return { start: index, end: index + whole.length };
      // The next try must not begin within a number or a pair of surrogates.
      expression.lastIndex = index + (/^(?:[-\d.]+|.)/su.exec(whole)?.[0].length ?? 1);
    }
    return undefined;
  };
}
