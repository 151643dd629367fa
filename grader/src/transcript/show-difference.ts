import { spellOut } from "../text/printable.ts";

/** Two differing lines, written so that the difference can be seen even where it is only spaces or look-alikes. */
export function showDifference(expected: string, printed: string): { expected: string; printed: string } {
  const withoutSpace = (line: string) => line.replace(/\s/g, "");
  const onlySpacesDiffer = withoutSpace(expected) === withoutSpace(printed);
  const reveal = (line: string, other: string): string =>
    line
      .replace(/[·→⏎\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, (character) =>
        /[ \t\n]/.test(character) ? character : spellOut(character),
      )
      // A letter from another alphabet can look just like the English one in its place.
      .replace(/[^\p{ASCII}]/gu, (character, at) =>
        isLookAlike(character, at, line, other) ? spellOut(character) : character,
      )
      .replace(onlySpacesDiffer ? / /g : / (?= *$)/g, "·")
      .replaceAll("\t", "→")
      .replaceAll("\n", "⏎");
  const keepsPromptSpace = (line: string) => (onlySpacesDiffer ? line : line.trimEnd());
  const [left, right] = [keepsPromptSpace(expected), keepsPromptSpace(printed)];
  return { expected: reveal(left, right), printed: reveal(right, left) };
}

function isLookAlike(character: string, at: number, line: string, other: string): boolean {
  const isOtherwiseSame =
    line.replace(/[^\p{ASCII}]/gu, "").length >= line.length - 3 && line.slice(0, at) === other.slice(0, at);
  return (
    (isOtherwiseSame && other[at] !== character) ||
    (line !== other && line.normalize("NFKC") === other.normalize("NFKC"))
  );
}
