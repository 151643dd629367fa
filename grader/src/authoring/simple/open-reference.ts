import { join } from "node:path";
import { withProgram } from "../../core/program/open.ts";
import { ProgramProblem } from "../../core/program/problem.ts";
import type { RunOptions } from "../../core/program/runtime.ts";
import { FileError } from "../../grading/config/file-error.ts";
import { solutionsOf } from "../../grading/courses/programs.ts";
import { readManifest } from "../../grading/courses/simple/manifest.ts";
import { buildOf } from "../../grading/courses/simple/setup.ts";
import { findProgram } from "../../grading/submission/find-program.ts";
import { readSubmission } from "../../grading/submission/read.ts";
import { languageOf } from "../../languages/index.ts";
import type { Reference } from "./reference.ts";

export function referenceFileOf(folder: string): string | undefined {
  return solutionsOf({ id: "", title: "", folder, solutions: join(folder, "solution"), checks: [] })[0]?.path;
}

/** Builds the first program in `solution/`, and hands it to `use`. */
export async function withReference<T>(
  folder: string,
  options: RunOptions,
  use: (it: Reference) => Promise<T>,
): Promise<T> {
  const manifest = readManifest(folder);
  const { value, placeOf } = manifest;
  const course = buildOf(folder, manifest);
  const file = referenceFileOf(folder);
  if (!file)
    throw new FileError({ file: join(folder, "solution") }, "There is no reference program. Put one in this folder.");
  const found = findProgram({ id: value.id, files: await readSubmission(file) }, course);
  const sizes = [value.draws?.outcomes ?? []].flat();
  try {
    if ("problem" in found) throw found.problem;
    return await withProgram(found.source, course, options, (program) =>
      use({ program, file, sizes, sizesPlace: placeOf(["draws", "outcomes"]) }),
    );
  } catch (error) {
    if (!(error instanceof ProgramProblem)) throw error;
    const { line, message, toolOutput = "" } = error.describe("en", languageOf(file));
    throw new FileError({ file, line }, `The reference cannot be run. ${message}\n${toolOutput}`.trimEnd());
  }
}
