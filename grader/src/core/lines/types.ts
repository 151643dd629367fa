import type { GradeOptions } from "../course/grade-options.ts";
import type { CheckContext } from "../course/types.ts";
import type { Language } from "../program/language.ts";
import type { ProgramSource } from "../program/submission.ts";
import type { SubmissionResult } from "../result/types.ts";
import type { Recording } from "./recording.ts";

/** A result, with what it takes to look into its failures. */
export interface Graded extends Recording {
  result: SubmissionResult;
  /** Absent where no program was found. */
  program?: GradedProgram;
}

export interface GradedProgram {
  source: ProgramSource;
  language: Language;
  options: GradeOptions;
  transcripts: CheckContext["transcripts"];
  /** Absent where they are slow to get, and no check has asked for them. */
  warnings?: string;
  /** Grades a changed copy in the same way. */
  gradeCopy(source: ProgramSource): Promise<Graded>;
}
