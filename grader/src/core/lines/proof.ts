import { describeEdit, odds } from "../edits/edit.ts";
import type { CheckResult, Fix, SubmissionResult } from "../result/types.ts";
import type { Edit } from "../syntax/types.ts";
import type { Graded } from "./types.ts";

export interface Proven {
  edit: Edit;
  fix: Fix;
  copy: Graded;
}

export const checksIn = ({ phases }: SubmissionResult): CheckResult[] => phases.flatMap(({ checks }) => checks);

/** The edit as a fix, if the copy that has it earns more and breaks nothing. */
export function proven(before: SubmissionResult, edit: Edit, copy: Graded): Proven | undefined {
  const { status, score } = copy.result;
  if (status !== "graded" || score === null || score <= (before.score ?? 0)) return undefined;
  const earlier = new Map(checksIn(before).map((check) => [check.id, check]));
  const checks = checksIn(copy.result).filter(({ maxPoints }) => maxPoints > 0);
  if (checks.some((check) => isWorse(check, earlier.get(check.id)))) return undefined;
  const isMended = ({ id, status, review }: CheckResult): boolean =>
    status === "pass" && !review && !["pass", "skip"].includes(earlier.get(id)?.status ?? "blocked");
  const mends = checks.filter(isMended).map(({ id }) => id);
  const text = before.sources?.find(({ path }) => path === edit.file)?.text ?? "";
  return mends.length > 0
    ? { edit, copy, fix: { kind: edit.kind, edits: describeEdit(text, edit), mends, score } }
    : undefined;
}

/** Taking code away can leave a check with nothing to judge, which is no mending. */
function isWorse(after: CheckResult, before: CheckResult | undefined): boolean {
  if (!before || before.status === "blocked") return false;
  if (after.points < before.points || (after.review && !before.review)) return true;
  return after.status !== before.status && (after.status === "skip" || after.status === "blocked");
}

/** An edit that leaves begun work failing may only hide the slip, unless that work failed in the same way without it. */
export function settles({ edit, fix, copy }: Proven, before: SubmissionResult, target: CheckResult): boolean {
  if (!fix.mends.includes(target.id)) return false;
  if (edit.odds >= odds.glaring - 1) return true;
  const phase = copy.result.phases.find(({ checks }) => checks.some(({ id }) => id === target.id));
  const reshapes = ["place", "extra", "missing"].includes(edit.kind) && edit.odds < odds.likely;
  const isApart = (check: CheckResult): boolean => {
    const earlier = failuresOf(before).find(({ id }) => id === check.id);
    const isInPhase = phase?.checks.includes(check);
    if (check.kind === "wording") return !(isInPhase && reshapes);
    return !isInPhase && earlier !== undefined && earlier.diagnosis === check.diagnosis;
  };
  return slipsIn(copy.result).every(isApart);
}

export function failuresOf(result: SubmissionResult): CheckResult[] {
  return checksIn(result).filter(({ status, maxPoints }) => status === "fail" && maxPoints > 0);
}

/** The failures in work that has been begun. */
function slipsIn(result: SubmissionResult): CheckResult[] {
  return failuresOf(result).filter((check) => isBegun(result, check));
}

/** Whether no other edit could do better. */
export function isComplete({ copy }: Proven, failures: readonly CheckResult[]): boolean {
  return slipsIn(copy.result).every((check) => isAsBefore(check, failures));
}

/** A student's own words stay wrong whatever else is mended. */
function isAsBefore({ id, kind, expected, printed }: CheckResult, failures: readonly CheckResult[]): boolean {
  return (
    kind === "wording" &&
    failures.some((each) => each.id === id && each.expected === expected && each.printed === printed)
  );
}

/** Whether anything passes from the check's phase on. A course of one phase is always begun. */
export function isBegun({ phases }: SubmissionResult, check: CheckResult): boolean {
  const at = phases.findIndex(({ checks }) => checks.includes(check));
  const passes = ({ status, maxPoints }: CheckResult): boolean => status === "pass" && maxPoints > 0;
  return at === 0 || phases.slice(at).some(({ checks }) => checks.some(passes));
}
