import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Phase } from "../course/types.ts";
import { gradeSubmission } from "../grade-submission.ts";
import type { CheckResult, PhaseResult, SubmissionResult } from "../result/types.ts";
import { readSubmission } from "../submission/read.ts";
import type { Submission, SubmittedFile } from "../submission/types.ts";
import { keepPassing, passingVersion } from "./copies.ts";
import type { Desk, Position } from "./desk.ts";

export interface Assessment {
  result: SubmissionResult;
  /** The work folder's files, byte for byte as they were graded. */
  files: readonly SubmittedFile[];
  /** Those of them that make up the program. */
  program: SubmittedFile[];
  /** The one thing to fix next. */
  failure?: { phase: PhaseResult; check: CheckResult };
  /** The last version that passed the failing phase, if one ever did. */
  lastPassing?: string;
}

/** Grades the student's program, and keeps a copy for each phase that it passes. */
export async function assess(desk: Desk, position: Position, phases: readonly Phase[]): Promise<Assessment> {
  const { course } = desk.options;
  const submission = await readWork(desk, position);
  const result = await gradeSubmission(submission, { ...desk.options, phases });
  const program = submission.files.filter((file) => result.sources?.some(({ path }) => path === file.path));
  for (const phase of phases) {
    if (result.phases.some(({ id, passed }) => id === phase.id && passed))
      keepPassing(desk.folder, course, phase, program);
  }
  const failure = nextToFix(result, position.number);
  const failing = phases.find(({ id }) => id === failure?.phase.id);
  const kept = failing && join(passingVersion(desk.folder, course, failing), basename(position.file));
  return {
    result,
    files: submission.files,
    program,
    failure,
    lastPassing: kept && existsSync(kept) ? kept : undefined,
  };
}

/** The work folder may hold several courses' programs, so this course's is named. */
export async function readWork({ folder }: Desk, { file }: Position): Promise<Submission> {
  const files = await readSubmission(folder);
  const id = basename(file);
  return { id, files, chosenFile: files.find(({ path }) => path.toLowerCase() === id.toLowerCase())?.path ?? id };
}

/** The phases that the student has reached. */
export function phasesSoFar({ options }: Desk, { number }: Position): readonly Phase[] {
  return options.course.phases.slice(0, number);
}

/** An optional phase that the student has left behind does not hold them up. */
function nextToFix({ phases }: SubmissionResult, current: number): Assessment["failure"] {
  const phase = phases.find(({ passed, optional, number }) => !passed && !(optional && number < current));
  const lost = phase?.checks.filter(({ points, maxPoints, status }) => status !== "skip" && points < maxPoints) ?? [];
  const check = lost.find(({ status }) => status === "fail") ?? lost[0];
  return phase && check && { phase, check };
}
