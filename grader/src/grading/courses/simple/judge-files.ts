import type { Failure } from "../../../core/course/types.ts";
import type { Session } from "../../../core/dialogue/types.ts";
import { asFixedText } from "../../../core/transcript/line-pattern.ts";
import type { Match } from "../../../core/transcript/match.ts";
import { textFault } from "./judge-text.ts";
import { knownLines } from "./known-lines.ts";
import { say } from "./messages.ts";
import type { Game } from "./types.ts";
import { hexOf } from "./written.ts";

/** The first file that is not as the reference left it. */
export function fileFault({ writes = {} }: Game, { files = {} }: Session, match: Match): Failure | undefined {
  for (const [path, wanted] of Object.entries(writes)) {
    const bytes = files[path];
    if (wanted === null || !bytes) {
      if (bytes) return { message: say.file.unwanted(path) };
      if (wanted !== null) return { message: say.file.missing(path) };
      continue;
    }
    const fault = typeof wanted === "string" ? inText(path, wanted, bytes, match) : inBytes(path, wanted.hex, bytes);
    if (fault) return fault;
  }
  return undefined;
}

function inText(path: string, wanted: string, bytes: Uint8Array, match: Match): Failure | undefined {
  const turns = [{ output: asFixedText(wanted) }];
  const output = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  // Leniency lets extra text by, and in a file that should be empty all text is extra.
  const rule: Match = wanted.trim() === "" && match.output === "lenient" ? { output: "trimmed" } : match;
  const fault = textFault(turns, [{ output }], { match: rule, known: knownLines([{ turns }]), strict: false });
  return fault && { message: say.file.differs(path), expected: fault.expected ?? "", printed: fault.printed ?? "" };
}

function inBytes(path: string, wanted: string, bytes: Uint8Array): Failure | undefined {
  const hex = hexOf(bytes);
  if (hex === wanted.toLowerCase()) return undefined;
  let at = 0;
  while (hex.slice(2 * at, 2 * at + 2) === wanted.slice(2 * at, 2 * at + 2).toLowerCase()) at++;
  const from = (text: string): string => text.slice(2 * at, 2 * at + 32).replace(/..(?!$)/g, "$& ");
  return { message: say.file.otherBytes(path, at), expected: from(wanted), printed: from(hex) };
}
