import type { Result } from "../core/result/types.ts";
import { renderAnnotations } from "./github/annotations.ts";
import { renderTerminal, type TerminalOptions } from "./terminal/index.ts";

export { renderStepSummary } from "./github/step-summary.ts";

/** The terminal's report for the log, then the annotations. Only those are commands. */
export function renderGithub(result: Result, options: TerminalOptions & { folder?: string }): string {
  return renderTerminal(result, { ...options, colour: false, width: 80 }) + renderAnnotations(result, options);
}
