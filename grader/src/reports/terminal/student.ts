import { firstFailure, passed } from "../../core/result/summary.ts";
import type { CheckResult, Result, SubmissionResult } from "../../core/result/types.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { fraction } from "../numbers.ts";
import { checksOf, costsPoints, isFreeAdvice, nameOf, otherRemarks, reviewRemarks, standing } from "../remarks.ts";
import { words } from "../words.ts";
import { renderFailure, renderProblem } from "./failure.ts";
import { cell, fold, list, page, prose, widest } from "./layout.ts";
import { type Look, paint, type Tone } from "./look.ts";
import { quoteTool } from "./quote.ts";

const laterFailuresShown = 4;
const tones = { passed: "good", optional: "faint", failed: "bad" } as const;

export function renderStudent(result: Result, submission: SubmissionResult, look: Look): string {
  const say = (text: Text, tone?: Tone): string[] => prose(render(text, look.locale), look, { tone });
  const { problem, scaledScore } = submission;
  const first = problem ? undefined : firstFailure(submission);
  const verdict = submission.phases.every((phase) => phase.passed) ? words.allPassed : words.requiredPassed;
  return page([
    say(words.heading(nameOf(submission), result.course), "strong"),
    submission.score === null ? say(words.noScore, "doubt") : glance(submission, submission.score, look),
    typeof scaledScore === "number" && result.outOf ? say(words.scaled(fraction(scaledScore, result.outOf))) : [],
    passed(submission) ? say(verdict, "good") : [],
    problem ? [renderProblem(problem, look, submission.sources).trimEnd()] : [],
    first
      ? [
          ...say(words[passed(submission) ? "tryNext" : "fixFirst"](first.phase.number, first.phase.title), "strong"),
          renderFailure(first.check, look, submission.sources).trimEnd(),
        ]
      : [],
    first ? laterFailures(submission, first.check, look) : [],
    advice(submission, look),
    list(words.review, reviewRemarks(submission, look.locale), look, "doubt"),
    list(words.notes, otherRemarks(submission, look.locale), look),
  ]);
}

function glance({ phases, maxScore }: SubmissionResult, score: number, look: Look): string[] {
  const rows = [
    ...phases.map((phase) => ({
      word: render(words[standing(phase)], look.locale),
      tone: tones[standing(phase)],
      title: `${phase.number}  ${printableLine(phase.title)}`,
      points: fraction(phase.score, phase.maxScore),
    })),
    { word: "", tone: undefined, title: render(words.total, look.locale), points: fraction(score, maxScore) },
  ];
  const wordWidth = widest(rows.map(({ word }) => word));
  const pointsWidth = widest(rows.map(({ points }) => points));
  const titleWidth = Math.min(widest(rows.map(({ title }) => title)), look.width - wordWidth - pointsWidth - 6);
  return rows.flatMap(({ word, tone, title, points }) =>
    fold(title, titleWidth).map((piece, index) => {
      const [left, right] = index === 0 ? [word, points] : ["", ""];
      const cells = [cell(piece, titleWidth), right.padStart(pointsWidth), paint(left, tone, look)];
      return `  ${cells.join("  ")}`.trimEnd();
    }),
  );
}

function laterFailures(submission: SubmissionResult, first: CheckResult, look: Look): string[] {
  const later = checksOf(submission).filter(
    (check) => check !== first && check.status === "fail" && costsPoints(check),
  );
  const shown = later.length > laterFailuresShown + 1 ? later.slice(0, laterFailuresShown) : later;
  const lines = list(
    words.alsoFailing,
    shown.map(({ id, title }) => `${title} (${id})`),
    look,
  );
  const rest = later.length - shown.length;
  return rest > 0 ? [...lines, `  ${render(words.more(rest), look.locale)}`] : lines;
}

function advice(submission: SubmissionResult, look: Look): string[] {
  const lines = checksOf(submission)
    .filter((check) => isFreeAdvice(check) && check.status === "fail")
    .flatMap(({ message, title, toolOutput, explanation, next, game }) => {
      const gist = prose([message ?? title, next].filter(Boolean).join(" "), look, { lead: "  - " });
      // A compiler's warning often explains the failure above. The trace of some other game only buries it.
      if (game && !passed(submission)) return gist;
      return [
        ...gist,
        ...(toolOutput ? quoteTool(toolOutput, { ...look, width: look.width - 2 }, 6).map((line) => `  ${line}`) : []),
        ...(explanation ? prose(explanation, look, { lead: "    " }) : []),
      ];
    });
  return lines.length > 0 ? [paint(render(words.advice, look.locale), "strong", look), ...lines] : [];
}
