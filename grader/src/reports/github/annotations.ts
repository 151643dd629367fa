import { posix } from "node:path";
import type { CheckResult, Result, SourceFile, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { printable, printableLine, spellOut } from "../../core/text/printable.ts";
import { disarmCommands } from "../ci-log.ts";
import { fraction } from "../numbers.ts";
import { checkDetails, problemDetails } from "../plain-text.ts";
import {
  checksOf,
  costsPoints,
  isFreeAdvice,
  nameOf,
  reasonsToReview,
  reviewRemarks,
  soleSubmission,
} from "../remarks.ts";
import { words } from "../words.ts";

const levels = ["error", "warning", "notice"] as const;

interface Annotation {
  level: (typeof levels)[number];
  title: string;
  message: string;
  /** Inside the submission. */
  file?: string;
  line?: number;
}

/** GitHub shows ten annotations of each level for a step, and 4,096 characters of a message. */
const mostPerLevel = 10;
const longestMessage = 4096;

export function renderAnnotations(result: Result, { folder, isClass }: { folder?: string; isClass?: boolean }): string {
  const only = soleSubmission(result, isClass);
  const all = only
    ? forStudent(only, result.locale)
    : result.submissions.flatMap((one) => forClass(one, result.locale));
  return levels
    .flatMap((level) => {
      const own = all.filter((annotation) => annotation.level === level);
      if (own.length <= mostPerLevel) return own;
      const message = render(words.more(own.length - mostPerLevel + 1), result.locale);
      return [...own.slice(0, mostPerLevel - 1), { level, title: "hilo", message }];
    })
    .map((annotation) => command(annotation, folder))
    .join("");
}

/** One for each phase that falls short, so that a course fits the limit. */
function forStudent(submission: SubmissionResult, locale: Locale): Annotation[] {
  const { problem, status, phases, sources } = submission;
  const file = sources?.[0]?.path;
  if (problem) {
    const title = render(words.statuses[status], locale);
    const place = problem.file ? { file: problem.file, line: problem.line } : { file };
    return [{ level: "error", title, message: problemDetails(problem, locale, sources), ...place }];
  }
  const failures = phases.flatMap((phase): Annotation[] => {
    const short = phase.checks.filter(costsPoints);
    const check = short.find(({ status }) => status === "fail") ?? short[0];
    if (!check) return [];
    const title = `${phase.number} ${phase.title} (${fraction(phase.score, phase.maxScore)})`;
    return [
      {
        level: phase.optional ? "notice" : "error",
        title,
        message: details(check, locale, sources),
        file,
        ...check.lines?.[0],
      },
    ];
  });
  const advice = checksOf(submission)
    .filter((check) => isFreeAdvice(check) && check.status === "fail")
    .map(
      (check): Annotation => ({
        level: "warning",
        title: check.title,
        message: details(check, locale, sources),
        file,
        ...check.lines?.[0],
      }),
    );
  const reviews = reviewRemarks(submission, locale).map(
    (message): Annotation => ({ level: "notice", title: render(words.review, locale), message, file }),
  );
  return [...failures, ...advice, ...reviews];
}

/** A student who falls short is no fault in a class's run. One who could not be graded is. */
function forClass(submission: SubmissionResult, locale: Locale): Annotation[] {
  const message = reasonsToReview(submission, locale).join("\n");
  return message
    ? [{ level: submission.score === null ? "error" : "warning", title: nameOf(submission), message }]
    : [];
}

/** The game comes before the advice, so it is the part to leave out when both do not fit. */
function details(check: CheckResult, locale: Locale, sources?: readonly SourceFile[]): string {
  const whole = checkDetails(check, locale, sources);
  return whole.length <= longestMessage / 2 ? whole : checkDetails({ ...check, game: undefined }, locale, sources);
}

function command({ level, title, message, file, line }: Annotation, folder = "."): string {
  const place = file === undefined ? {} : { file: posix.join(folder, file), line };
  const properties = Object.entries({ ...place, title: shorten(printableLine(title), 255) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapeData(String(value)).replaceAll(":", "%3A").replaceAll(",", "%2C")}`);
  // Cut after escaping, so that the limit holds however it is counted.
  return `::${level} ${properties.join(",")}::${shorten(escapeData(message), longestMessage)}\n`;
}

function escapeData(text: string): string {
  return disarmCommands(printable(text), spellOut).replaceAll("%", "%25").replaceAll("\n", "%0A");
}

function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 3).replace(/(%[0-9A-F]?|\p{Cs})$/u, "")}...`;
}
