import { UserError } from "../errors.ts";
import type { Turn } from "../result/types.ts";
import type { Transcript } from "./types.ts";

export const TRANSCRIPT_VERSION = "1";

const typedInput = /(?<!\\)\[\[((?:(?!\[\[).)*)\]\][ \t]*$/;

/** Reads a transcript file; docs/authoring.md describes the format. Throws a `UserError` with the line and the fix. */
export function parseTranscript(text: string, path: string): Transcript {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const refuse = (line: number, fix: string): never => {
    throw new UserError(`${path}:${line}: ${fix}`);
  };
  const rule = lines.findIndex((line) => line.trim() === "---");
  if (rule < 0)
    refuse(1, 'There is no "---" line. Start the file with "version: 1", then a line "---", then the game.');
  const header: Record<string, { value: string; line: number }> = {};
  for (const [at, line] of lines.slice(0, rule).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name = "", value = ""] =
      /^\s*([\w-]+)\s*:(.*)$/.exec(line) ??
      refuse(at + 1, 'Above "---", write "name: value", or start a comment with #.');
    header[name.toLowerCase()] = { value: value.trim(), line: at + 1 };
  }
  if (header.version && header.version.value !== TRANSCRIPT_VERSION) {
    refuse(
      header.version.line,
      `This hilo reads transcripts of version ${TRANSCRIPT_VERSION}. Correct the version, or update hilo.`,
    );
  }
  const turns: Turn[] = [];
  let output = "";
  for (const [at, line] of lines.slice(rule + 1).entries()) {
    const typed = typedInput.exec(line);
    const printed = line.slice(0, typed?.index);
    if (/(?<!\\)\[\[/.test(printed))
      refuse(rule + at + 2, 'Typed input goes at the end of its line, as [[50]]. For printed brackets, write "\\[[".');
    if (/(?<!\\)\{\{(?!.*\}\})/.test(printed))
      refuse(rule + at + 2, 'Close "{{" with "}}" on the same line. For printed braces, write "\\{{".');
    output += printed.replaceAll("\\[", "[");
    if (typed) turns.push({ output, input: typed[1] ?? "" });
    output = typed ? "" : `${output}\n`;
  }
  return { path, header, turns: [...turns, { output: output.replace(/\n$/, "") }] };
}
