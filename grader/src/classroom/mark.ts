import type { GradeOptions } from "../core/course/grade-options.ts";
import type { Submission } from "../core/program/submission.ts";
import type { Note, SubmissionResult } from "../core/result/types.ts";
import { render } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { chooseAttempt } from "./attempts.ts";
import { fileNotes } from "./file-notes.ts";
import { loadAttempt } from "./open-submission.ts";
import { applyOverrides } from "./overrides/apply.ts";
import type { Plan } from "./plan.ts";
import type { Attempt, HandIn } from "./types.ts";

const say = phrases("classroom", { notSubmitted: "Nothing was handed in." });

/** Everything for one student: which attempt, its marks, and the instructor's last word. */
export async function markHandIn(
  handIn: HandIn,
  plan: Plan,
  options: GradeOptions,
  grade: (submission: Submission) => Promise<SubmissionResult>,
): Promise<SubmissionResult> {
  const { id } = handIn;
  const { attempt, late, notes: attemptNotes } = chooseAttempt(handIn.attempts, plan.due);
  const { files, leftOut } = await loadAttempt(attempt);
  const overrides = plan.overrides.get(id) ?? [];
  const named = overrides.flatMap((override) => ("file" in override ? override.file : []));
  const chosenFile = [plan.chosenFile, ...named].find((name) => files.some(({ path }) => path === name));
  const place = locate(handIn, attempt, plan);
  const location = place && chosenFile !== plan.chosenFile ? `${place}/${chosenFile}` : place;
  let result = await grade({ id, files, chosenFile, location });

  const notes: Note[] = [...handIn.notes, ...attemptNotes, ...(plan.isClass ? fileNotes(files, result) : [])];
  if (!attempt) {
    result = { ...result, problem: { diagnosis: "not-submitted", message: render(say.notSubmitted, options.locale) } };
  } else if (leftOut.length > 0 && result.status === "no-program") {
    // The program may be in what we could not read, so this is no zero.
    result = { ...result, status: "error", score: null, problem: { diagnosis: "unreadable", message: some(leftOut) } };
  } else if (leftOut.length > 0) notes.push({ kind: "left-out", message: some(leftOut), review: true });

  const student = handIn.student && {
    ...handIn.student,
    downloadName: attempt?.downloadName,
    submittedAt: attempt?.time,
  };
  result = applyOverrides({ ...result, student, late: late || undefined, notes }, overrides, options);
  return {
    ...result,
    notes: result.notes?.length ? result.notes : undefined,
    scaledScore: plan.flags.outOf === undefined ? undefined : scale(result, plan.flags.outOf),
  };
}

function locate({ id, attempts }: HandIn, attempt: Attempt | undefined, plan: Plan): string | undefined {
  if (plan.location === undefined) return undefined;
  const isUsual = !attempt || attempt === chooseAttempt(attempts).attempt;
  const suffix = isUsual ? "" : `@${attempts.indexOf(attempt) + 1}`;
  return plan.isClass ? `${plan.location}/${id}${suffix}` : plan.location + suffix;
}

function scale({ score, maxScore }: SubmissionResult, outOf: number): number | null {
  return score === null ? null : Math.min(outOf, Math.round((score * outOf * 100) / maxScore) / 100);
}

function some(sentences: readonly string[]): string {
  const more = sentences.length - 5;
  return [...sentences.slice(0, 5), ...(more > 0 ? [`So were ${more} more.`] : [])].join(" ");
}
