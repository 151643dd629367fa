import { type GradeSettings, gradeWith } from "../grader/src/grade.ts";
import type { Result } from "../grader/src/result/types.ts";

export { catalogue } from "../grader/src/index.ts";
export type { GradeSettings, Result };

/** Marks a file, a student's folder, a class folder or a zip, as `hilo grade --format json` does. */
export async function grade(path: string, settings?: GradeSettings): Promise<Result> {
  return gradeWith((await import("./installation.ts")).installation, path, settings);
}
