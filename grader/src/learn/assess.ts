import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Phase } from "../core/course/types.ts";
import { UserError } from "../core/errors.ts";
import { findLines } from "../core/lines/find.ts";
import type { Graded } from "../core/lines/types.ts";
import type { Submission, SubmittedFile } from "../core/program/submission.ts";
import { firstFailure } from "../core/result/summary.ts";
import type { CheckResult, PhaseResult, SubmissionResult } from "../core/result/types.ts";
import { gradeRecorded } from "../grading/grade-submission.ts";
import { readSubmission } from "../grading/submission/read.ts";
import { type Coursework, type Position, programPath, shown, words } from "./coursework.ts";
import { say } from "./feedback-text.ts";
import { changedSince, type KeptFile, keepWhatPasses, lastPassing } from "./last-passing.ts";
import { existingPrograms, isProgramOf, programsIn } from "./own-programs.ts";

export interface Assessment {
  result: SubmissionResult;
  /** The program's files, byte for byte as they were graded. */
  program: SubmittedFile[];
  /** The one thing to fix next. */
  failure?: { phase: PhaseResult; check: CheckResult };
  /** With no failure: a check that carries no points and does not pass. */
  advice?: CheckResult;
  /** With no failure: a check that passed although the program then crashed. */
  crash?: CheckResult;
  /** The last version that passed the failing check, or any phase if the program cannot run. */
  lastPassing?: string;
  /** The files that have changed since that version. */
  changed?: KeptFile[];
  /** Absent where the work could not be read. */
  graded?: Graded;
}

/** Grades the student's program, and keeps a copy for all that it passes, unless a later save has overtaken it. */
export async function assess(
  coursework: Coursework,
  position: Position,
  phases: readonly Phase[],
  isStale = () => false,
): Promise<Assessment> {
  const submission = await readWork(coursework, position);
  const graded = await gradeRecorded(submission, { ...coursework.options, phases });
  const { result } = graded;
  const program = submission.files.filter((file) => result.sources?.some(({ path }) => path === file.path));
  if (!isStale()) keepWhatPasses(coursework, result, program);
  const since = (kept: string | undefined) => kept && { lastPassing: kept, changed: changedSince(kept, program) };
  const { failure, advice, crash } = whatToFix(result, position.number);
  if (result.problem) return { result, program, graded, ...since(lastPassing(coursework, position, phases)) };
  if (failure) {
    const failing = phases.filter(({ id }) => id === failure.phase.id);
    return { result, program, graded, failure, ...since(lastPassing(coursework, position, failing, failure.check.id)) };
  }
  return { result, program, graded, advice, crash };
}

/** For a student who is working on the phase with this number. */
export function whatToFix(result: SubmissionResult, current: number): Pick<Assessment, "failure" | "advice" | "crash"> {
  // An optional phase that the student has left behind does not hold them up.
  const due = result.phases.filter(({ optional, number }) => !optional || number >= current);
  const failure = firstFailure({ ...result, phases: due });
  if (failure) return { failure };
  const checks = due.flatMap((phase) => phase.checks);
  const advice = checks.find(({ status }) => status === "fail");
  const crash = checks.find(({ status, game }) => status === "pass" && game?.ending === "crashed");
  return { advice, crash };
}

/** The same assessment, with the line at fault and a proven fix where there are any. This takes longer than the verdict. */
export async function withLines(found: Assessment, isStale?: () => boolean): Promise<Assessment> {
  const { graded, failure } = found;
  if (!graded || !(failure || found.result.problem)) return found;
  const result = await findLines(graded, { check: failure?.check.id, isStale });
  const check = result.phases.flatMap(({ checks }) => checks).find(({ id }) => id === failure?.check.id);
  return { ...found, result, failure: failure && check && { ...failure, check } };
}

/** The work folder may hold several courses' programs, so this course's is named. */
export async function readWork(coursework: Coursework, position: Position): Promise<Submission> {
  const path = existsSync(position.file) ? position.file : existingPrograms(coursework)[0]?.path;
  if (!path) {
    const kept = lastPassing(coursework, position, coursework.options.course.phases);
    const missing = say.missing(shown(coursework, position.file), coursework.options.launcher);
    const renamed = programsIn(coursework.folder).find(
      (one) => !coursework.context.courses.some((course) => isProgramOf(course, one)),
    );
    const rename =
      renamed && say.rename(shown(coursework, renamed.path), basename(programPath(coursework, renamed.language)));
    const texts = [missing, ...(rename ? [rename] : []), ...(kept ? [say.lastGood(shown(coursework, kept))] : [])];
    throw new UserError(texts.map((text) => words(coursework, text)).join("\n"));
  }
  const files = await readSubmission(coursework.folder);
  // Where the disk ignores letter case, the file may be spelled otherwise than we asked for it.
  const chosen = files.findLast((file) => file.path.toLowerCase() === basename(path).toLowerCase());
  return { id: basename(path), files, chosenFile: chosen?.path ?? basename(path) };
}

/** The phases that the student has reached. */
export function phasesSoFar({ options }: Coursework, { number }: Position): readonly Phase[] {
  return options.course.phases.slice(0, number);
}
