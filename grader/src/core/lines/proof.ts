import { describeEdit } from "../edits/edit.ts";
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
