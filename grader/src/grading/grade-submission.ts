import type { GradeOptions } from "../core/course/grade-options.ts";
import { checksOf, mark } from "../core/course/mark.ts";
import { MissingTool, UserError } from "../core/errors.ts";
import { say } from "../core/program/messages.ts";
import { withProgram } from "../core/program/open.ts";
import { ProgramProblem } from "../core/program/problem.ts";
import { ownFiles, type ProgramSource, type Submission } from "../core/program/submission.ts";
import { systemTroubleOf } from "../core/program/system-trouble.ts";
import { retotal, sum } from "../core/result/summary.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import { languages } from "../languages/index.ts";
import { transcriptsOf } from "./courses/transcripts.ts";
import { findProgram } from "./submission/find-program.ts";
import { digestOf } from "./submission/read.ts";

/** Marks one submission. It never throws: what goes wrong becomes the submission's `problem`. */
export async function gradeSubmission(submission: Submission, options: GradeOptions): Promise<SubmissionResult> {
  let source: ProgramSource | undefined;
  const required = options.phases.filter(({ optional }) => !optional).flatMap((phase) => checksOf(phase, options));
  const result = (): SubmissionResult => ({
    id: submission.id,
    language: source?.language ?? null,
    status: "graded",
    score: 0,
    maxScore: sum(required.map(({ points }) => points)),
    phases: [],
    ...(source && { sources: ownFiles(source) }),
    digest: digestOf(submission.files),
  });
  try {
    const found = findProgram(submission, options.course);
    if ("problem" in found) throw found.problem;
    source = found.source;
    const language = languages[source.language];
    const expectsWarnings = options.phases.some((phase) =>
      checksOf(phase, options).some(({ kind }) => kind === "advice"),
    );
    const phases = await withProgram(source, options.course, { ...options, expectsWarnings }, (program) =>
      mark(program, submission, { ...options, language, transcripts: transcriptsOf(options.course) }),
    );
    return retotal({ ...result(), phases });
  } catch (error) {
    const problem = problemOf(error);
    const { status } = problem.details;
    const score = status === "build-failed" || status === "no-program" ? 0 : null;
    return {
      ...result(),
      status,
      score,
      problem: problem.describe(options.locale, source && languages[source.language]),
    };
  }
}

function problemOf(error: unknown): ProgramProblem {
  if (error instanceof ProgramProblem) return error;
  if (error instanceof UserError) {
    const diagnosis = error instanceof MissingTool ? "missing-tool" : "could-not-grade";
    return new ProgramProblem({ status: "error", diagnosis, message: error.text });
  }
  const trouble = systemTroubleOf(error);
  if (trouble) return new ProgramProblem({ status: "error", diagnosis: "could-not-grade", message: trouble });
  return new ProgramProblem({ status: "error", diagnosis: "grader-fault", message: say.fault(String(error)) });
}
