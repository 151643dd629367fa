import { UserError } from "../core/errors.ts";
import { withProgram } from "../core/program/open.ts";
import { ProgramProblem } from "../core/program/problem.ts";
import type { Assessment } from "./assess.ts";

/**
 * What the compiler or type checker says of a program that builds but goes wrong. A missing `await` or `&` shows there
 * with its line, where a game shows only the effect.
 */
export async function warningsAbout({ graded, failure, crash }: Assessment): Promise<string> {
  if (!(failure || crash) || !graded?.program) return "";
  const { source, options, warnings } = graded.program;
  try {
    return warnings ?? (await withProgram(source, options.course, options, (program) => program.warnings()));
  } catch (error) {
    // The feedback stands without them.
    if (error instanceof ProgramProblem || error instanceof UserError) return "";
    throw error;
  }
}
