import type { Result } from "../result/types.ts";
import type { Format } from "./formats.ts";
import { toJson } from "./json.ts";
import { renderTerminal, type TerminalOptions } from "./terminal/index.ts";

export interface RenderOptions extends TerminalOptions {
  /** Classroom 50 passes the details of a submission in variables. */
  env: Readonly<Record<string, string | undefined>>;
}

/** The text for stdout, ending in a newline. */
export async function renderResult(format: Format, result: Result, options: RenderOptions): Promise<string> {
  switch (format) {
    case "json":
      return toJson(result);
    default:
      return renderTerminal(result, options);
  }
}
