import type { CheckResult, PhaseResult, Result, SubmissionResult } from "../core/result/types.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { printable } from "../core/text/printable.ts";
import { checkFormatFits } from "./formats.ts";
import { toJson } from "./json.ts";
import { checkDetails, plainLook } from "./plain-text.ts";
import { costsPoints, isFreeAdvice } from "./remarks.ts";
import { renderStudent } from "./terminal/student.ts";
import { words } from "./words.ts";

/** Gradescope's results.json. Students' text goes only into fields that are shown as plain text. */
export function renderGradescope(result: Result): string {
  checkFormatFits("gradescope", result.submissions.length);
  const submission = result.submissions[0] as SubmissionResult;
  const { locale } = result;
  const output = renderStudent(result, submission, plainLook(locale));
  if (submission.score === null) return renderUnscored(output, locale);
  return toJson({
    score: submission.scaledScore ?? submission.score,
    output,
    ...plainText,
    tests: submission.phases.flatMap((phase) =>
      phase.checks.map((check, index) => testOf(check, phase, index, locale)),
    ),
    extra_data: { course: result.course, seed: result.seed, status: submission.status },
  });
}

/** A result with no score anywhere. An empty list of tests would add up to zero, so it has one. */
export function renderUnscored(output: string, locale: Locale): string {
  const name = render(words.noScore, locale);
  return toJson({ output, ...plainText, tests: [{ name, status: "failed", output }] });
}

const plainText = { output_format: "text", test_output_format: "text", test_name_format: "text" };

function testOf(check: CheckResult, phase: PhaseResult, index: number, locale: Locale): object {
  const optional = phase.optional ? ` [${render(words.optional, locale)}]` : "";
  const status = costsPoints(check) ? "failed" : "passed";
  return {
    number: `${phase.number}.${index + 1}`,
    name: printable(`${phase.title}${optional}: ${check.title} (${check.id})`),
    // Advice has no score, which makes it a test that only informs.
    ...(isFreeAdvice(check) ? {} : { score: check.points, max_score: check.maxPoints, status }),
    output: checkDetails(check, locale),
    tags: [phase.id, check.kind],
  };
}
