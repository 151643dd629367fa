import type { CheckResult, Problem, SourceFile } from "../core/result/types.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { printable } from "../core/text/printable.ts";
import { overrideRemark } from "./remarks.ts";
import { renderFailure, renderProblem } from "./terminal/failure.ts";
import type { Look } from "./terminal/look.ts";
import { words } from "./words.ts";

/** How the terminal's text is set for another service to show. */
export function plainLook(locale: Locale): Look {
  return { locale, colour: false, width: 80 };
}

/** All that there is to say about a check. Empty for a plain pass. */
export function checkDetails(check: CheckResult, locale: Locale, sources?: readonly SourceFile[]): string {
  const review = check.review ? render(words.review, locale) : undefined;
  const parts =
    check.status === "fail" ? [renderFailure(check, plainLook(locale), sources)] : [review, reason(check, locale)];
  return printable([...parts, overrideRemark(check, locale)].filter(Boolean).join("\n")).trimEnd();
}

/** A sentence or two on why a check did not pass. */
export function checkSummary(check: CheckResult, locale: Locale): string {
  return printable(reason(check, locale) ?? overrideRemark(check, locale) ?? check.title);
}

export function problemDetails(problem: Problem, locale: Locale, sources?: readonly SourceFile[]): string {
  return renderProblem(problem, plainLook(locale), sources).trimEnd();
}

function reason({ message, blockedBy }: CheckResult, locale: Locale): string | undefined {
  return message ?? (blockedBy && render(words.blockedBy(blockedBy), locale));
}
