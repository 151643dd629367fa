import type { SourceLine } from "../result/types.ts";
import type { Text } from "../text/catalogue.ts";

/** Where several match, the first wins. It is given the first group that matched. */
type Meanings = readonly (readonly [RegExp, (name: string) => Text])[];

/** How to read what one language's tools say. */
export interface ErrorGuide {
  /** The commonest errors, each matched against one line. */
  known: Meanings;
  /** Errors whose words mislead, told by the source that the tool quotes. Matched first, against the lines around the error. */
  quoted?: Meanings;
  /** Warnings that tell of code which does not do what it seems to. */
  harmful?: Meanings;
  /** Warnings take a tool of their own, and as long as the marking. */
  warnsSlowly?: boolean;
  /** Captures the file and the line that a tool blames. */
  blame: RegExp;
  /** The same, for a failure in which `blame` finds nothing. */
  lastResort?: RegExp;
  /** The lines in the account of a crash, innermost first. */
  frames?(errorOutput: string): SourceLine[];
}

/** What the first error in a tool's output means, if it is one of the common ones. */
export function explain(toolOutput: string, { known, quoted = [] }: ErrorGuide): Text | undefined {
  const lines = toolOutput.split("\n").map((line) => line.slice(0, 1000));
  const at = lines.findIndex((line) => /\berror:|\[ERROR\]|undefined reference|^\w*Error\b/.test(line));
  if (at < 0) return lines.map((line) => meaningOf(line, known)).find(Boolean);
  return meaningOf(lines.slice(Math.max(0, at - 2), at + 4).join("\n"), quoted) ?? meaningOf(lines[at] ?? "", known);
}

export function meaningOf(text: string, meanings: Meanings): Text | undefined {
  for (const [pattern, meaning] of meanings) {
    const match = pattern.exec(text);
    if (match) return meaning(match.slice(1).find(Boolean) ?? "");
  }
  return undefined;
}

/** The file and line that a tool's output first blames. */
export function locate(toolOutput: string, { blame, lastResort }: ErrorGuide): { file?: string; line?: number } {
  const [, file, line] = blame.exec(toolOutput) ?? lastResort?.exec(toolOutput) ?? [];
  return file ? { file, line: Number(line) } : {};
}

/** Every file and line that a pattern captures. */
export function linesIn(toolOutput: string, pattern: RegExp): SourceLine[] {
  const matches = toolOutput.matchAll(new RegExp(pattern.source, "gm"));
  return [...matches].map(([, file = "", line]) => ({ file, line: Number(line) }));
}
