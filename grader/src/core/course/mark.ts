import type { Program } from "../dialogue/types.ts";
import type { Language } from "../program/language.ts";
import type { Submission } from "../program/submission.ts";
import { totalPhase } from "../result/summary.ts";
import type { PhaseResult } from "../result/types.ts";
import { render } from "../text/catalogue.ts";
import { checkResult } from "./check-result.ts";
import type { GradeOptions } from "./grade-options.ts";
import type { Check, CheckContext, Outcome, Phase } from "./types.ts";

interface MarkOptions extends GradeOptions, Pick<CheckContext, "transcripts"> {
  language: Language;
  onOutcome?(check: Check, outcome: Outcome): void;
}

/** Runs the checks of the chosen phases. They all start at once, so that a type check overlaps the games. */
export function mark(program: Program, submission: Submission, options: MarkOptions): Promise<PhaseResult[]> {
  const { course, seed, strict, locale, transcripts } = options;
  const context: CheckContext = { program, files: submission.files, seed, strict, transcripts };
  const markPhase = async (phase: Phase): Promise<PhaseResult> => {
    const number = course.phases.indexOf(phase) + 1;
    const checks = checksOf(phase, options).map(async (check) => {
      const outcome = await check.run(context);
      options.onOutcome?.(check, outcome);
      return checkResult(check, outcome, { ...options, phaseNumber: number, location: submission.location });
    });
    const heading = {
      id: phase.id,
      number,
      title: render(phase.title, locale),
      ...(phase.optional && { optional: true }),
    };
    return totalPhase({ ...heading, checks: await Promise.all(checks) });
  };
  return Promise.all(options.phases.map(markPhase));
}

/** The phase's checks with the instructor's points, less those that were turned off. */
export function checksOf(phase: Phase, { points }: Pick<GradeOptions, "points">): Check[] {
  return phase.checks
    .filter(({ id }) => points[id] !== 0)
    .map((check) => ({ ...check, points: points[check.id] ?? check.points }));
}
