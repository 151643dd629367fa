import { checksOf } from "../../core/course/mark.ts";
import { sum, totalPhase } from "../../core/result/summary.ts";
import type { CheckResult, PhaseResult, Result } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import type { Config } from "../../grading/config/schema.ts";
import type { Settings } from "../../grading/settings.ts";
import { phasesOf } from "../../reports/remarks.ts";

/** All that turns the grader's marks and the instructor's decisions into a final mark. */
export interface Scheme extends Pick<Result, "locale" | "due" | "outOf"> {
  /** The graded phases with no points earned, for a program that could not be run. */
  phases: PhaseResult[];
  /** The course's checks that are not graded now. Left out where the course is not at hand. */
  otherChecks?: string[];
  /** The points of the required phases. */
  checksMaximum: number;
  rubric: NonNullable<Config["rubric"]>;
  late?: Config["late"];
}

export function schemeOfRun(settings: Settings, { due, outOf }: Pick<Result, "due" | "outOf">): Scheme {
  const { course, locale } = settings;
  const phases = settings.phases.map((phase) => {
    const checks = checksOf(phase, settings).map(({ id, title, kind, points }) =>
      unplayed({ id, title: render(title, locale), kind, maxPoints: points }),
    );
    const { id, title, optional } = phase;
    return totalPhase({ id, number: course.phases.indexOf(phase) + 1, title: render(title, locale), optional, checks });
  });
  const graded = new Set(phases.flatMap(({ checks }) => checks.map(({ id }) => id)));
  const otherChecks = course.phases.flatMap(({ checks }) => checks.flatMap(({ id }) => (graded.has(id) ? [] : id)));
  const checksMaximum = sum(phases.flatMap(({ optional, maxScore }) => (optional ? [] : maxScore)));
  return { locale, due, outOf, phases, otherChecks, checksMaximum, ...rulesIn(settings.config) };
}

export function schemeOfResult(result: Result): Scheme {
  const { locale, due, outOf, config, submissions } = result;
  const phases = phasesOf(result).map((phase) => totalPhase({ ...phase, checks: phase.checks.map(unplayed) }));
  const { maxScore = 0, rubric = [] } = submissions[0] ?? {};
  const checksMaximum = sum([maxScore, ...rubric.map(({ maxPoints }) => -maxPoints)]);
  return { locale, due, outOf, phases, checksMaximum, ...rulesIn(config) };
}

export function maximumOf({ checksMaximum, rubric }: Scheme): number {
  return sum([checksMaximum, ...rubric.map(({ points }) => points)]);
}

function rulesIn(config: Record<string, unknown> = {}): Pick<Scheme, "rubric" | "late"> {
  const { rubric = [], late } = config as Partial<Config>;
  return { rubric, late };
}

function unplayed({
  id,
  title,
  kind,
  maxPoints,
}: Pick<CheckResult, "id" | "title" | "kind" | "maxPoints">): CheckResult {
  return { id, title, kind, status: "blocked", points: 0, maxPoints };
}
