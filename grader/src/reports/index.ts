import type { Result } from "../core/result/types.ts";
import type { Format } from "./formats.ts";
import { toJson } from "./json.ts";
import { renderTerminal, type TerminalOptions } from "./terminal/index.ts";

export interface RenderOptions extends TerminalOptions {
  /** Classroom 50 passes the details of a submission in variables. */
  env: Readonly<Record<string, string | undefined>>;
  /** The folder that holds a single submission's files, from the top of the repository. Annotations need it. */
  folder?: string;
  /** The date of the commit that is checked out, for Classroom 50. */
  committedAt?: string;
}

/** The text for stdout, ending in a newline. */
export async function renderResult(format: Format, result: Result, options: RenderOptions): Promise<string> {
  switch (format) {
    case "terminal":
      return renderTerminal(result, options);
    case "json":
      return toJson(result);
    case "csv":
      return (await import("./gradebook/plain.ts")).renderGradebook(result);
    case "junit":
      return (await import("./junit.ts")).renderJunit(result);
    case "github":
      return (await import("./github.ts")).renderGithub(result, options);
    case "gradescope":
      return (await import("./gradescope.ts")).renderGradescope(result);
    case "classroom50":
      return (await import("./classroom50.ts")).renderClassroom50(result, options.env, new Date(), options.committedAt);
  }
}
