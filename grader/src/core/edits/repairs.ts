// Edits for a file that does not build. Its tree cannot be trusted, so most of them go by its lines.
import type { EditKind } from "../result/types.ts";
import type { Code, Edit, Refusal } from "../syntax/types.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { distinct, editsOf } from "./index.ts";
import { withoutStrings } from "./layout.ts";
import { respelled, wordsOf } from "./spelling.ts";

const { glaring, common, likely, plausible, possible } = odds;

export interface Line {
  number: number;
  start: number;
  /** Without its ending, a comment or the white space before those. */
  text: string;
  indent: string;
}

/** What another keyboard or a word processor types for each sign. */
const lookAlikes: Record<string, string> = {
  '"': "“”„«»",
  "'": "‘’´",
  ";": "؛；\u037e",
  ",": "،，",
  "(": "（",
  ")": "）",
  ":": "：",
  "-": "−–—",
  "*": "×",
  "%": "٪",
  "<=": "≤",
  ">=": "≥",
  "!=": "≠",
  " ": "\u00a0\u3000",
  "": "\u200b\u200e\u200f",
};

/** Likeliest first. */
export function repairsOf(code: Code, refusal: Refusal): Edit[] {
  const near = linesNear(code, refusal);
  const away = ({ line }: Edit): number => (near.some(({ number }) => number === line) ? 0 : 2);
  const all = [
    ...code.syntax.repairs(code, refusal),
    ...near.flatMap((line) => [...characters(code, line), ...punctuation(code, line)]),
    ...spellings(code, refusal),
    ...swappedLines(code, refusal),
    ...code.nodes
      .filter(({ isMissing, isNamed }) => isMissing && !isNamed)
      .slice(0, 2)
      .map((node) => edit(code, "punctuation", common, insert(node.start, node.type))),
    ...editsOf(code).flatMap((each) =>
      each.odds >= glaring - 1 && each.kind !== "unreachable" ? [{ ...each, odds: common - away(each) }] : [],
    ),
  ];
  return distinct(code.text, all);
}

/** Those that hold code. */
export function linesOf({ text, syntax }: Code): Line[] {
  const comment = syntax.isIndented ? /\s*#[^"']*$/ : /\s*\/\/[^"']*$|^\s*(?:\/\*|\* |\*\/).*/;
  let start = 0;
  return text.split("\n").flatMap((whole, at) => {
    const line = {
      number: at + 1,
      start,
      text: whole.replace(comment, "").trimEnd(),
      indent: /^[ \t]*/.exec(whole)?.[0] ?? "",
    };
    start += whole.length + 1;
    return line.text ? [line] : [];
  });
}

/** The line that was blamed and the one above it, where a missing sign is often found out. */
export function linesNear(code: Code, { line }: Refusal): Line[] {
  return line === undefined
    ? []
    : linesOf(code)
        .filter(({ number }) => number <= line)
        .slice(-2)
        .toReversed();
}

/** Replaces the first match in a line, as `String.replace` would. */
export function* replaced(
  code: Code,
  line: Line,
  kind: EditKind,
  likelihood: number,
  pattern: RegExp,
  to: string,
): Iterable<Edit> {
  const text = line.text.replace(pattern, to);
  if (text !== line.text)
    yield edit(
      code,
      kind,
      likelihood,
      put({ start: line.start + line.indent.length, end: line.start + line.text.length }, text.trimStart()),
    );
}

/** A line that stands too early or too late is blamed itself, or gets its neighbour blamed. */
function* swappedLines(code: Code, { line }: Refusal): Iterable<Edit> {
  const lines = linesOf(code);
  const blamed = lines.findIndex(({ number }) => number === line);
  const spanOf = ({ start, text }: Line) => ({ start, end: start + text.length });
  for (const at of blamed < 0 ? [] : [blamed - 1, blamed, blamed - 2]) {
    const [upper, lower] = [lines[at], lines[at + 1]];
    if (upper && lower)
      yield edit(code, "place", likely - 0.5, put(spanOf(upper), lower.text), put(spanOf(lower), upper.text));
  }
}

function* characters(code: Code, line: Line): Iterable<Edit> {
  const plain = (character: string): string =>
    Object.entries(lookAlikes).find(([, others]) => others.includes(character))?.[0] ?? character;
  const text = line.text.replace(/"(?:\\.|[^"\\“”])*"|[^ -~]/g, (found) => (found.length > 1 ? found : plain(found)));
  if (text !== line.text)
    yield edit(code, "character", glaring, put({ start: line.start, end: line.start + line.text.length }, text));
}

function* punctuation(code: Code, line: Line): Iterable<Edit> {
  const bare = withoutStrings(line.text);
  const count = (sign: string): number => bare.split(sign).length - 1;
  const mend = (likelihood: number, pattern: RegExp, to: string) =>
    replaced(code, line, "punctuation", likelihood, pattern, to);
  const quote = /["'`]/.exec(bare.replaceAll('""', ""))?.[0];
  if (quote) {
    yield* mend(glaring - 0.5, /(?<=\S)['"](?=\)+\s*[;:{]?$|,)/, quote);
    yield* mend(glaring - 1, /(\)*\s*[;:{]?)$/, `${quote}$1`);
    yield* mend(glaring - 1.5, /(,\s*&?[\w\s+*-]+\)+;?)$|( <<.*)$/, `${quote}$1$2`);
    yield* mend(glaring - 1.5, /(\(|<< )(?=[^("]*["'`])/, `$1${quote}`);
  } else if (count("(") > count(")")) {
    yield* mend(glaring - 1, /(\s*[;:{]?)$/, ")$1");
    yield* mend(plausible, /\(\(/, "(");
  } else if (count(")") > count("(")) {
    yield* mend(glaring - 1, /\)(\s*[;:{]?)$/, "$1");
    yield* mend(common, /\b(if|while) ?/, "$1 (");
  }
  yield* mend(glaring - 1, /=([<>])(?= *[\w(])(?<![)\w] =>)/, "$1=");
  yield* mend(common, /(["'])\s+(?=[&\w]+\s*[,)])/, "$1, ");
  yield* mend(possible, /(\w)\s+(?=\w+\))/, "$1, ");
  const end = code.syntax.words.statementEnd;
  if (end && !/[;{}]$|^\s*#/.test(line.text)) {
    const isHeader = /^\s*(?:(?:\}\s*)?else|if|for|while)\b.*\)$|\belse$/.test(line.text);
    yield* mend(isHeader ? possible : common + 1, /[:,.]?$/, end);
  }
  if (end) yield* mend(likely, /(?<=for\s*\([^;]*),|(?<=for\s*\([^;]*;[^;]*),/g, ";");
}

function* spellings(code: Code, { line, output }: Refusal): Iterable<Edit> {
  const words = wordsOf(code);
  const [complaint = ""] = /^.*(?:\berror\b|Error|ERROR|undefined reference).*/m.exec(output) ?? [];
  const named = new Set([...complaint.matchAll(/[‘'"`](\w+)/g)].map(([, name]) => name));
  const known = [...code.syntax.vocabulary, ...words.map(({ text }) => text)];
  const isRare = (text: string): boolean =>
    words.filter((word) => word.text === text).length === 1 && !code.syntax.vocabulary.includes(text);
  for (const word of words) {
    const isHere = line === undefined || word.line === line;
    if (named.has(word.text) && isHere) yield* respelled(code, word, known, isRare(word.text) ? glaring - 1 : likely);
    else if (isRare(word.text))
      yield* respelled(
        code,
        word,
        word.line === line ? known : [...named].filter((name) => name !== undefined),
        common + 0.5,
      );
  }
}
