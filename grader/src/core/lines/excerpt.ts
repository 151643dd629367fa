import type { SourceFile, SourceLine } from "../result/types.ts";

export interface NumberedLine {
  number: number;
  text: string;
}

const LONGEST_LINE = 300;

/** A line of the source with those around it. Empty if the file has no such line. */
export function excerptOf(sources: readonly SourceFile[], { file, line }: SourceLine, around = 2): NumberedLine[] {
  const lines =
    sources
      .find(({ path }) => path === file)
      ?.text.replace(/\r?\n$/, "")
      .split(/\r?\n/) ?? [];
  if (line < 1 || line > lines.length) return [];
  const first = Math.max(1, Math.min(line - around, lines.length - 2 * around));
  return lines.slice(first - 1, first + 2 * around).map((text, at) => ({
    number: first + at,
    text: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text,
  }));
}
