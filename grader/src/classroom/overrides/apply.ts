import type { GradeOptions } from "../../core/course/grade-options.ts";
import { checksOf } from "../../core/course/mark.ts";
import { retotal, totalPhase } from "../../core/result/summary.ts";
import type { CheckResult, Note, PhaseResult, SubmissionResult } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import type { Override } from "../sheets/overrides.ts";

type Marking = Pick<GradeOptions, "course" | "phases" | "points" | "locale">;

/** Checks first, then the total, which stands whatever they add up to. A stale override still counts, and is flagged. */
export function applyOverrides(
  graded: SubmissionResult,
  overrides: readonly Override[],
  marking: Marking,
): SubmissionResult {
  let result = graded;
  const notes: Note[] = [...(graded.notes ?? [])];
  const flag = (kind: string, message: string): unknown => notes.push({ kind, message, review: true });

  const ofChecks = overrides.filter((override) => "check" in override);
  if (ofChecks.length > 0 && result.score === null) {
    flag(
      "unused-override",
      "Points for single checks cannot be used without a mark; choose the file or set the total.",
    );
  } else if (ofChecks.length > 0) {
    const phases = (result.phases.length > 0 ? result.phases : unplayedPhases(marking)).map((phase) => ({
      ...phase,
      checks: phase.checks.map((check) =>
        overridden(
          check,
          ofChecks.find((one) => one.check === check.id),
        ),
      ),
    }));
    result = retotal({ ...result, phases });
  }

  for (const override of overrides) {
    const { reason, stale } = override;
    if ("check" in override) continue;

    if ("total" in override) {
      result = { ...result, score: override.total, override: { reason, originalScore: result.score, stale } };
    } else if (!stale || result.sources?.[0]?.path === override.file) {
      result = { ...result, chosenFile: { path: override.file, reason, stale } };
    } else flag("unused-override", `The submission has changed, and your choice of ${override.file} was not used.`);
  }
  // With the total set, no file is left to choose.
  return { ...result, notes: notes.filter(({ kind }) => kind !== "choose-file" || !result.override) };
}

function overridden(check: CheckResult, override?: Override & { points: number }): CheckResult {
  if (!override) return check;
  const { points, reason, stale } = override;
  // A person has now looked, so the grader's own doubt is settled.
  return { ...check, points, review: undefined, override: { reason, originalPoints: check.points, stale } };
}

/** The phases of a program that could not be run, for an instructor to give points in. */
function unplayedPhases(marking: Marking): PhaseResult[] {
  const { course, phases, locale } = marking;
  return phases.map((phase) => {
    const checks = checksOf(phase, marking).map(({ id, title, kind, points }): CheckResult => {
      return { id, title: render(title, locale), kind, status: "blocked", points: 0, maxPoints: points };
    });
    const { id, title, optional } = phase;
    return totalPhase({ id, number: course.phases.indexOf(phase) + 1, title: render(title, locale), optional, checks });
  });
}
