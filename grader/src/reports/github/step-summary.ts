import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { figure, fraction } from "../numbers.ts";
import { checkDetails, problemDetails } from "../plain-text.ts";
import { checksOf, classSummary, nameOf, phasesOf, reasonsToReview, soleSubmission, standing } from "../remarks.ts";
import { words } from "../words.ts";

/** Markdown for the file that GITHUB_STEP_SUMMARY names. GitHub drops the whole of one that is over 1 MiB. */
export function renderStepSummary(result: Result, isClass?: boolean, mostBytes = 1_000_000): string {
  const only = soleSubmission(result, isClass);
  const parts = only ? forStudent(only, result) : forClass(result);
  let bytes = 0;
  const kept = parts.filter((part) => {
    bytes += Buffer.byteLength(part) + 1;
    return bytes <= mostBytes;
  });
  const left = parts.length - kept.length;
  return `${[...kept, ...(left > 0 ? ["", say(words.more(left), result.locale)] : [])].join("\n")}\n`;
}

function forStudent(submission: SubmissionResult, { course, locale }: Result): string[] {
  const { score, maxScore, phases, problem, sources } = submission;
  const total =
    score === null ? say(words.noScore, locale) : `${say(words.total, locale)}: ${fraction(score, maxScore)}`;
  const rows = phases.map((phase) => [
    literal(`${phase.number} ${phase.title}`),
    fraction(phase.score, phase.maxScore),
    say(words[standing(phase)], locale),
  ]);
  const failures = checksOf(submission).filter((check) => check.status === "fail" || check.review || check.override);
  return [
    `## ${say(words.heading(nameOf(submission), course), locale)}\n`,
    `**${total}**\n`,
    ...(rows.length > 0 ? table([say(words.phase, locale), say(words.mark, locale), ""], rows) : []),
    ...(problem ? [fenced(problemDetails(problem, locale, sources))] : []),
    ...failures.map((check) => `### ${literal(check.title)}\n\n${fenced(checkDetails(check, locale, sources))}`),
  ];
}

function forClass(result: Result): string[] {
  const { submissions, locale } = result;
  const phases = phasesOf(result);
  const rows = submissions.map((submission) => [
    literal(nameOf(submission)),
    submission.score === null ? "-" : fraction(submission.score, submission.maxScore),
    ...phases.map(({ id }) => {
      const phase = submission.phases.find((own) => own.id === id);
      return phase ? figure(phase.score) + (phase.passed ? "" : "\\*") : "-";
    }),
  ]);
  const reviews = submissions.flatMap((one) =>
    reasonsToReview(one, locale).map((reason) => `- ${literal(`${nameOf(one)}: ${reason}`)}`),
  );
  return [
    `## ${say(words.classHeading(result.course, submissions.length), locale)}\n`,
    `${literal(classSummary(result))}\n`,
    ...(reviews.length > 0 ? [`### ${say(words.needsReview, locale)}\n`, ...reviews, ""] : []),
    ...table([say(words.student, locale), say(words.total, locale), ...phases.map(({ id }) => literal(id))], rows),
    say(words.shortMark, locale),
  ];
}

function table(header: readonly string[], rows: readonly string[][]): string[] {
  return [...[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`), ""];
}

/** No run of backticks in the text is long enough to close the block. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}\n`;
}

function say(text: Text, locale: Locale): string {
  return literal(render(text, locale));
}

/** Markdown lets a backslash disarm any ASCII punctuation. A hyphen or a dot inside a word needs none. */
function literal(text: string): string {
  return printableLine(text)
    .trim()
    .replace(/[!-'*+:<=>@[-`{-~]|(?<![\p{L}\d])-|(?<=^\d+|www)[.)]/giu, "\\$&");
}
