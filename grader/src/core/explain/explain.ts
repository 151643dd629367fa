import type { Text } from "../text/catalogue.ts";

/** How to read what one language's tools say. */
export interface ErrorGuide {
  /** The commonest errors. Where several match one line, the first wins. It is given the first group that matched. */
  known: readonly (readonly [RegExp, (name: string) => Text])[];
  /** Captures the file and the line that a tool blames. */
  blame: RegExp;
}

/** What the first error in a tool's output means, if it is one of the common ones. */
export function explain(toolOutput: string, { known }: ErrorGuide): Text | undefined {
  const lines = toolOutput.split("\n");
  const firstError = lines.find((line) => /\berror:|\[ERROR\]|undefined reference|^\w*Error\b/.test(line));
  for (const line of firstError ? [firstError] : lines) {
    for (const [pattern, explanation] of known) {
      const match = pattern.exec(line.slice(0, 1000));
      if (match) return explanation(match.slice(1).find(Boolean) ?? "");
    }
  }
  return undefined;
}

/** The file and line that a tool's output first blames. */
export function locate(toolOutput: string, { blame }: ErrorGuide): { file?: string; line?: number } {
  const [, file, line] = blame.exec(toolOutput) ?? [];
  return file ? { file, line: Number(line) } : {};
}
