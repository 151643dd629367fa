import type { GradeOptions } from "../core/course/grade-options.ts";
import { checksOf } from "../core/course/mark.ts";
import { MissingTool, UserError } from "../core/errors.ts";
import { findLines } from "../core/lines/find.ts";
import { markAndRecord } from "../core/lines/recording.ts";
import type { Graded, GradedProgram } from "../core/lines/types.ts";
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
  const graded = await gradeRecorded(submission, options);
  return options.findsLines ? findLines(graded) : graded.result;
}

/** The marks alone, with what `findLines` and `traceGame` need to follow them up. */
export function gradeRecorded(submission: Submission, options: GradeOptions): Promise<Graded> {
  return gradeProgram(submission, options, () => {
    const found = findProgram(submission, options.course);
    if ("problem" in found) throw found.problem;
    return found.source;
  });
}

async function gradeProgram(submission: Submission, options: GradeOptions, find: () => ProgramSource): Promise<Graded> {
  let program: GradedProgram | undefined;
  const required = options.phases.filter(({ optional }) => !optional).flatMap((phase) => checksOf(phase, options));
  const result = (): SubmissionResult => ({
    id: submission.id,
    language: program?.source.language ?? null,
    status: "graded",
    score: 0,
    maxScore: sum(required.map(({ points }) => points)),
    phases: [],
    ...(program && { sources: ownFiles(program.source) }),
    digest: digestOf(submission.files),
  });
  try {
    const source = find();
    const language = languages[source.language];
    const checks = options.phases.flatMap((phase) => checksOf(phase, options));
    const freeAdvice = checks.filter(({ points }) => points === 0).map(({ id }) => [id, 0]);
    const forCopies = { ...options, isCopy: true, points: { ...options.points, ...Object.fromEntries(freeAdvice) } };
    const transcripts = transcriptsOf(options.course);
    program = {
      source,
      language,
      options,
      transcripts,
      gradeCopy: (copy) => gradeProgram(submission, forCopies, () => copy),
    };
    const expectsWarnings = checks.some(({ kind }) => kind === "advice");
    const marking = { ...options, language, transcripts };
    const { phases, warnings, ...recording } = await withProgram(
      source,
      options.course,
      { ...options, expectsWarnings },
      async (built) => ({
        ...(await markAndRecord(built, submission, marking)),
        warnings:
          expectsWarnings || !language.errors.warnsSlowly ? await built.warnings().catch(() => undefined) : undefined,
      }),
    );
    return { ...recording, result: retotal({ ...result(), phases }), program: { ...program, warnings } };
  } catch (error) {
    const problem = problemOf(error);
    const { status } = problem.details;
    const score = status === "build-failed" || status === "no-program" ? 0 : null;
    const described = problem.describe(options.locale, program?.language);
    return { result: { ...result(), status, score, problem: described }, program, games: [], evidence: new Map() };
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
