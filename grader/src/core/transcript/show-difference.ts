import { distance } from "fastest-levenshtein";
import { spellOut } from "../text/printable.ts";

const unseen = /[·→⏎\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;
const withoutSpace = (line: string): string => line.replace(/\s/g, "");

/** Two differing lines, written so that the difference can be seen even where it is only spaces or look-alikes. */
export function showDifference(expected: string, printed: string): { expected: string; printed: string } {
  const onlySpacesDiffer = withoutSpace(expected) === withoutSpace(printed);
  const reveal = (line: string, other: string): string =>
    line
      .replace(/[^ -~\t\n]/gu, (character) =>
        unseen.test(character) || looksAlike(character, line, other) ? spellOut(character) : character,
      )
      .replace(onlySpacesDiffer ? / /g : / (?= *$)/g, "·")
      .replaceAll("\t", "→")
      .replaceAll("\n", "⏎");
  const keepsPromptSpace = (line: string) => (onlySpacesDiffer ? line : line.trimEnd());
  const [left, right] = [keepsPromptSpace(expected), keepsPromptSpace(printed)];
  return { expected: reveal(left, right), printed: reveal(right, left) };
}

/** In lines that are nearly the same, a Greek or Cyrillic letter or a typographic mark can pass for an English one. */
function looksAlike(character: string, line: string, other: string): boolean {
  if (line.normalize("NFKC") === other.normalize("NFKC")) return true;
  const canPass = /[\p{sc=Greek}\p{sc=Cyrillic}\p{P}]/u.test(character) && /[a-z]/i.test(line + other);
  const [one, two] = [withoutSpace(line), withoutSpace(other)];
  return canPass && distance(one, two) <= Math.max(6, one.length / 4);
}
