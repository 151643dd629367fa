import type { Course, Phase } from "../core/course/types.ts";
import type { SubmissionResult } from "../core/result/types.ts";

export interface Claim {
  claim: string;
  holds: boolean;
  /** Why it does not hold. */
  detail?: string;
}

/** What speaks against a claim, if anything does. */
type Objection = string | undefined;

export function claim(text: string, objection: Objection): Claim {
  return objection === undefined ? { claim: text, holds: true } : { claim: text, holds: false, detail: objection };
}

export function pointsAddUp({ phases, points }: Course): Claim {
  const required = phases.filter((phase) => !phase.optional).flatMap((phase) => phase.checks);
  const sum = required.reduce((total, check) => total + check.points, 0);
  const isEqual = Math.abs(sum - points) < 1e-6;
  return claim(`the points add up to ${points}`, isEqual ? undefined : `The required checks add up to ${sum}.`);
}

export function idsAreUnique({ phases }: Course): Claim {
  const repeats = [phases, phases.flatMap((phase) => phase.checks)].flatMap((items) =>
    items.map(({ id }) => id).filter((id, index, ids) => ids.indexOf(id) < index),
  );
  return claim("the ids are unique", repeats.length > 0 ? `Used more than once: ${repeats.join(", ")}.` : undefined);
}

export function passes(result: SubmissionResult, phases: readonly Phase[]): Objection {
  if (result.status !== "graded") return whyNotGraded(result);
  const failed = result.phases.find((phase) => !phase.passed && phases.some(({ id }) => id === phase.id));
  if (!failed) return undefined;
  const lost = failed.checks.filter((check) => check.points < check.maxPoints);
  const first = lost.find(({ status }) => status === "fail") ?? lost[0];
  if (!first) return `It fails ${failed.id}.`;
  const check = { ...first, ...first.withheld };
  return [
    `It fails ${check.id}. ${check.message ?? ""}`.trim(),
    ...(check.expected === undefined ? [] : [`expected: ${check.expected}`]),
    ...(check.printed === undefined ? [] : [`printed:  ${check.printed}`]),
  ].join("\n");
}

/** A program that does not run says nothing about the checks, so it proves no failure. */
export function fails(result: SubmissionResult, phase: Phase): Objection {
  if (result.status !== "graded") return whyNotGraded(result);
  const isPassed = result.phases.some(({ id, passed }) => id === phase.id && passed);
  return isPassed ? `It already passes every check of ${phase.id}.` : undefined;
}

export function earnsNothing(result: SubmissionResult): Objection {
  if (result.status !== "graded") return whyNotGraded(result);
  const earned = result.phases.flatMap((phase) => phase.checks).filter((check) => check.points > 0);
  return earned.length > 0 ? `It earns points for ${earned.map(({ id }) => id).join(", ")}.` : undefined;
}

function whyNotGraded({ status, problem }: SubmissionResult): string {
  return [problem?.message ?? status, problem?.toolOutput].filter(Boolean).join("\n");
}
