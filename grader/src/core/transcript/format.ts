import type { Turn } from "../result/types.ts";
import { asFixedText } from "./line-pattern.ts";
import { TRANSCRIPT_VERSION } from "./parse.ts";

/** Writes a session as a transcript file. */
export function formatTranscript(header: Readonly<Record<string, string>>, turns: readonly Turn[]): string {
  const fields = Object.entries({ version: TRANSCRIPT_VERSION, ...header }).map(
    ([name, value]) => `${name}: ${value}\n`,
  );
  const game = turns.map(({ output, input }) => {
    const escaped = asFixedText(output).replace(/(?<=\\)\[|\[(?=\[|$)|(?<=\[)\[/g, "\\[");
    return typeof input === "string" ? `${escaped}[[${input}]]\n` : escaped;
  });
  return `${fields.join("")}---\n${game.join("")}`;
}
