import type { Submission } from "../core/program/submission.ts";
import { passed } from "../core/result/summary.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { digestOf } from "../grading/submission/read.ts";
import { attemptNotes, chooseAttempt, contendersAmong, isLate } from "./attempts.ts";
import { fileNotes } from "./file-notes.ts";
import { doubt, inLocale, listOf, remark, say } from "./notes.ts";
import { loadAttempt } from "./open-submission.ts";
import { decided } from "./overrides/apply.ts";
import { findFile } from "./overrides/find-file.ts";
import { asSeen } from "./overrides/seen.ts";
import type { Plan } from "./plan.ts";
import type { Override } from "./sheets/overrides.ts";
import { withoutStarters } from "./starters.ts";
import type { Attempt, HandIn } from "./types.ts";

type Grade = (submission: Submission) => Promise<SubmissionResult>;

/** Everything for one student: which attempt, its marks, and the instructor's last word. */
export async function markHandIn(handIn: HandIn, plan: Plan, grade: Grade): Promise<SubmissionResult> {
  const { scheme, decisions } = plan;
  const overrides = decisions?.byStudent.get(handIn.id) ?? [];
  const contenders = contendersAmong(handIn.attempts, scheme, overrides);
  const results: SubmissionResult[] = [];
  for (const attempt of contenders.length > 0 ? contenders : [undefined]) {
    results.push(await markAttempt(handIn, attempt, overrides, plan, grade));
  }

  // Points for a check, and a total, were given for one attempt, so they have no say in which is the best.
  const common = overrides.filter((one) => "late" in one || "rubric" in one);
  const unscored = results.map(({ student, late }) => ({ submittedAt: student?.submittedAt, late, score: null }));
  const scores = results.map((one) => decided({ ...one, attempts: unscored }, common, scheme).score);
  const attempts = results.length > 1 ? unscored.map((one, at) => ({ ...one, score: scores[at] ?? null })) : undefined;
  const top = Math.max(...scores.map((score) => score ?? -1));
  const best = results.filter((_, at) => (scores[at] ?? -1) === top);
  const counted = (best.findLast(({ late }) => !late) ?? best.at(-1)) as SubmissionResult;

  const attempt = contenders[results.indexOf(counted)];
  const notes = [...handIn.notes, ...(attempt ? attemptNotes(handIn.attempts, attempt, scheme, attempts) : [])];
  const graded = {
    ...counted,
    attempts,
    notes: [...notes.map((note) => inLocale(note, scheme.locale)), ...(counted.notes ?? [])],
  };
  return decided(graded, asSeen(overrides, graded, decisions?.seen ?? {}), scheme);
}

async function markAttempt(
  handIn: HandIn,
  attempt: Attempt | undefined,
  overrides: readonly Override[],
  plan: Plan,
  grade: Grade,
): Promise<SubmissionResult> {
  const { course, locale } = plan.settings;
  const { files, leftOut, isTyped } = await loadAttempt(attempt, locale);
  const paths = files.map(({ path }) => path);
  const named = overrides.flatMap((one) => ("file" in one ? (findFile(one.file, paths) ?? []) : []))[0];
  const chosenFile = plan.chosenFile ?? named;
  const own = chosenFile ? { files, starters: [], programs: [] } : withoutStarters(files, course);
  const replayed = own.starters.length > 0 && own.programs.length === 1 ? own.programs[0] : chosenFile;
  const place = locate(handIn, attempt, plan);
  const location = place && replayed !== plan.chosenFile ? `${place}/${replayed}` : place;
  let result = await grade({ id: handIn.id, files: own.files, chosenFile, location });

  const notes = plan.isClass ? fileNotes(own.files, result) : [];
  if (own.starters.length > 0) {
    // A catch-up starter can earn more than the scrap that lies beside it.
    notes.push((passed(result) ? remark : doubt)("untouched-starter", say.untouchedStarter(listOf(own.starters))));
  }
  const noMark = { status: "error", score: null } as const;
  if (!attempt) {
    result = { ...result, problem: { diagnosis: "not-submitted", message: render(say.notSubmitted, locale) } };
  } else if (leftOut.length > 0 && result.status === "no-program") {
    // The program may be in what we could not read, so this is no zero.
    result = { ...result, ...noMark, problem: { diagnosis: "unreadable", message: some(leftOut, locale) } };
  } else if (isTyped && (result.status === "no-program" || result.status === "build-failed")) {
    const problem = { ...result.problem, diagnosis: "typed-text", message: render(say.typedText, locale) };
    const sources = result.sources ?? files.map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
    result = { ...result, ...noMark, problem, sources };
  } else if (leftOut.length > 0) notes.push(doubt("left-out", some(leftOut, locale)));

  const { downloadName, time: submittedAt } = attempt ?? {};
  return {
    ...result,
    digest: own.starters.length > 0 ? digestOf(files) : result.digest,
    student: handIn.student || submittedAt ? { ...handIn.student, downloadName, submittedAt } : undefined,
    late: (attempt && isLate(attempt, plan.scheme)) || undefined,
    chosenFile: named !== undefined && named === chosenFile ? { path: named, reason: "" } : undefined,
    notes: notes.map((note) => inLocale(note, locale)),
  };
}

function locate({ id, attempts }: HandIn, attempt: Attempt | undefined, plan: Plan): string | undefined {
  if (plan.location === undefined) return undefined;
  const isUsual = !attempt || attempt === chooseAttempt(attempts);
  const suffix = isUsual ? "" : `@${attempt.commit ?? attempts.indexOf(attempt) + 1}`;
  return plan.isClass ? `${plan.location}/${id}${suffix}` : plan.location + suffix;
}

function some(sentences: readonly string[], locale: Locale): string {
  const more = sentences.length - 5;
  return [...sentences.slice(0, 5), ...(more > 0 ? [render(say.files.more(more), locale)] : [])].join(" ");
}
