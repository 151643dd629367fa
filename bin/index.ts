import { type GradeSettings, gradeWith } from "../grader/src/cli/library.ts";
import type { Result } from "../grader/src/core/result/types.ts";

export type {
  CallOutcome,
  Check,
  CheckContext,
  Course,
  Diagnosis,
  Difference,
  Draw,
  Ending,
  Evidence,
  Failure,
  LanguageId,
  Move,
  Outcome,
  Phase,
  Plan,
  Player,
  PlayOptions,
  ProbeEvent,
  Program,
  Session,
  SourceFile,
  Text,
  Transcript,
  Turn,
} from "../grader/src/core/api.ts";
export {
  blocked,
  catalogue,
  defineCourse,
  defineDiagnoses,
  definePhase,
  diffTranscript,
  fail,
  making,
  pass,
  passForReview,
  skip,
  steer,
  typing,
  UserError,
} from "../grader/src/core/api.ts";
export type { GradeSettings, Result };

/** Marks a file, a student's folder, a class folder or a zip, as `hilo grade --format json` does. */
export async function grade(path: string, settings?: GradeSettings): Promise<Result> {
  return gradeWith((await import("./installation.ts")).installation, path, settings);
}
