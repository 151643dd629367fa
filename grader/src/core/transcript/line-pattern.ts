/** One expected line of a transcript. */
export interface LinePattern {
  /** As a person should read it, with each free part's example in place. */
  text: string;
  /** Finds it anywhere, whatever the white space and the length of a ruled line. */
  loose: RegExp;
  /** Matches it at the start of a printed line, space for space. */
  exact: RegExp;
  /** Fixed text and free parts, in turn. */
  parts: readonly string[];
  /** What may not stand next to it, as lookarounds. */
  before: string;
  after: string;
}

const freePart = /(?<!\\)\{\{(.*?)\}\}/;
const ruledLine = /^\s*([^\p{L}\p{N}\s])\1{2,}\s*$/u;
export const anyNumber = "-?\\d+(?:,\\d{3})*(?:\\.\\d+)?";
const compiled = new Map<string, LinePattern>();

export function patternsOf(output: string): LinePattern[] {
  return output
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map(patternOf);
}

export function patternOf(line: string): LinePattern {
  const pattern = compiled.get(line) ?? compile(line);
  compiled.set(line, pattern);
  return pattern;
}

export const isRuledLine = (line: string): boolean => ruledLine.test(line);

/** Expected text as a person should read it, with each free part's example in place. */
export const plainText = (text: string): string => partsOf(text).join("");

/** The expected text that asks for just this, with no part of it free. */
export const asFixedText = (text: string): string => text.replace(/(?<=\\)\{|\{(?=\{)/g, "\\{");

const partsOf = (text: string): string[] =>
  text.split(freePart).map((part, at) => (at % 2 ? part : part.replaceAll("\\{", "{")));

function compile(line: string): LinePattern {
  const parts = partsOf(line);
  const join = (fixed: (part: string) => string, number: string, anyText: string) =>
    parts.map((part, at) => (at % 2 === 0 ? fixed(part) : /^-?\d+$/.test(part) ? number : anyText)).join("");
  const text = parts.join("");
  const rule = ruledLine.exec(text)?.[1];
  const spaced = (part: string) => [...part.replace(/\s/g, "")].map(escapeRegExp).join("\\s*");
  // "Correct" is not found in "InCorrect", nor "6" in "16", "-6" or "6.5".
  const before = /^\s*\d/.test(text) ? "(?<![\\d-])" : /^\s*[A-Za-z]/.test(text) ? "(?<![A-Za-z])" : "";
  const after = /\d\s*$/.test(text) ? "(?![.,]?\\d)" : "";
  return {
    text,
    parts,
    before,
    after,
    loose: new RegExp(
      rule ? `${escapeRegExp(rule)}{3,}` : `${before}${join(spaced, `\\s*${anyNumber}\\s*?`, ".*?")}${after}`,
      "g",
    ),
    exact: new RegExp(`^${join(escapeRegExp, anyNumber, ".*")}`),
  };
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
