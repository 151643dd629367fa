import type { CallOutcome, Session } from "../dialogue/types.ts";
import type { SourceFile } from "../result/types.ts";

/** The session of a function that was never entered. `code` is the program without its comments and strings. */
export function notCalled(outcome: CallOutcome, names: readonly string[], code: readonly SourceFile[]): Session {
  const name = `\\b(?:${names.join("|")})`;
  const definition = new RegExp(`\\b(?:def|function)\\s+${name}\\b|${name}\\s*(?:=[^=]|\\([^()]*\\)[^;(){}\\n]*\\{)`);
  const isNested = outcome.kind === "missing" && code.some(({ text }) => definition.test(text));
  const call: CallOutcome = isNested ? { kind: "out-of-reach" } : outcome;
  return { turns: [{ output: "" }], events: [], ending: { kind: "finished", code: 0 }, errorOutput: "", call };
}
