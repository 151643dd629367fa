import { distance } from "fastest-levenshtein";
import { spellOut } from "../text/printable.ts";

const longestWhole = 1000;
const unseen = /[·→⏎\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;
const withoutSpace = (line: string): string => line.replace(/\s/g, "");

/** Two differing lines, written so that the difference can be seen even where it is only spaces or look-alikes. */
export function showDifference(...lines: [expected: string, printed: string]): { expected: string; printed: string } {
  const [expected = "", printed = ""] = aroundDifference(lines);
  const onlySpacesDiffer = withoutSpace(expected) === withoutSpace(printed);
  const reveal = (line: string, lookAlikes: RegExp | undefined): string =>
    line
      .replace(/[^ -~\t\n]/gu, (character) =>
        unseen.test(character) || lookAlikes?.test(character) ? spellOut(character) : character,
      )
      .replace(onlySpacesDiffer ? / /g : / (?= *$)/g, "·")
      .replaceAll("\t", "→")
      .replaceAll("\n", "⏎");
  const keepsPromptSpace = (line: string) => (onlySpacesDiffer ? line : line.trimEnd());
  const [left, right] = [keepsPromptSpace(expected), keepsPromptSpace(printed)];
  return { expected: reveal(left, lookAlikesIn(left, right)), printed: reveal(right, lookAlikesIn(right, left)) };
}

/** In lines that are nearly the same, a Greek or Cyrillic letter or a typographic mark can pass for an English one. */
function lookAlikesIn(line: string, other: string): RegExp | undefined {
  if (line.normalize("NFKC") === other.normalize("NFKC")) return /./su;
  const [one, two] = [withoutSpace(line), withoutSpace(other)];
  const areAlike = /[a-z]/i.test(line + other) && distance(one, two) <= Math.max(6, one.length / 4);
  return areAlike ? /[\p{sc=Greek}\p{sc=Cyrillic}\p{P}]/u : undefined;
}

/** Lines too long for anyone to read, cut to where they begin to differ. */
function aroundDifference(lines: readonly [string, string]): string[] {
  if (lines.every((line) => line.length <= longestWhole)) return [...lines];
  let at = 0;
  while (at < lines[0].length && lines[0][at] === lines[1][at]) at++;
  const [from, to] = [Math.max(0, at - 60), at + 140];
  return lines.map((line) => `${from > 0 ? "[...]" : ""}${line.slice(from, to)}${line.length > to ? "[...]" : ""}`);
}
