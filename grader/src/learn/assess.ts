import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Phase } from "../core/course/types.ts";
import { UserError } from "../core/errors.ts";
import type { Submission, SubmittedFile } from "../core/program/submission.ts";
import { firstFailure } from "../core/result/summary.ts";
import type { CheckResult, PhaseResult, SubmissionResult } from "../core/result/types.ts";
import { gradeSubmission } from "../grading/grade-submission.ts";
import { readSubmission } from "../grading/submission/read.ts";
import { keepPassing, passingVersion } from "./copies.ts";
import { type Coursework, type Position, programPath, shown, words } from "./coursework.ts";
import { say } from "./feedback-text.ts";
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
  /** The last version that passed the failing phase, or any phase if the program cannot run. */
  lastPassing?: string;
}

/** Grades the student's program, and keeps a copy for each phase that it passes, unless a later save has overtaken it. */
export async function assess(
  coursework: Coursework,
  position: Position,
  phases: readonly Phase[],
  isStale = () => false,
): Promise<Assessment> {
  const submission = await readWork(coursework, position);
  const result = await gradeSubmission(submission, { ...coursework.options, phases });
  const program = submission.files.filter((file) => result.sources?.some(({ path }) => path === file.path));
  const passing = phases.filter((phase) => result.phases.some(({ id, passed }) => id === phase.id && passed));
  if (!isStale())
    for (const phase of passing) keepPassing(coursework.folder, coursework.options.course, phase, program);
  // An optional phase that the student has left behind does not hold them up.
  const due = result.phases.filter(({ optional, number }) => !optional || number >= position.number);
  const failure = firstFailure({ ...result, phases: due });
  if (result.problem) return { result, program, lastPassing: lastPassing(coursework, position, phases) };
  if (failure) {
    const failing = phases.filter(({ id }) => id === failure.phase.id);
    return { result, program, failure, lastPassing: lastPassing(coursework, position, failing) };
  }
  const checks = due.flatMap((phase) => phase.checks);
  const advice = checks.find(({ status }) => status === "fail");
  const crash = checks.find(({ status, game }) => status === "pass" && game?.ending === "crashed");
  return { result, program, advice, crash };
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

/** The kept version for the latest of `phases` that has one. */
function lastPassing(
  { folder, options }: Coursework,
  { file }: Position,
  phases: readonly Phase[],
): string | undefined {
  return phases
    .map((phase) => join(passingVersion(folder, options.course, phase), basename(file)))
    .findLast(existsSync);
}
