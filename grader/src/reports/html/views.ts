import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import { nameOf, reviewRemarks } from "../remarks.ts";
import { words } from "../words.ts";
import { fixCard } from "./fix.ts";
import { type Content, type Html, html } from "./html.ts";
import { prose } from "./prose.ts";
import { phaseWithFaults, studentBody, studentHeading } from "./student.ts";

/** A submission, and the id of the view that shows it in full. */
export interface Entry {
  submission: SubmissionResult;
  view: string;
}

export const viewOf = (at: number): string => `student-${at}`;

/**
 * Markup that the report's dialog shows on demand. A browser keeps it as one piece of text until then, which is what
 * lets thousands of students load quickly. Nothing in it can end the element, since `html` escapes every `<`.
 */
export function storedView(id: string, content: Content): Html {
  const stored = html`<script type="text/html" id="${id}">${content}</script>\n`;
  // Looking into a string makes the engine join it, which frees the thousands of pieces that it was made from.
  stored.markup.charCodeAt(0);
  return stored;
}

export function studentView(result: Result, { submission, view }: Entry): Html {
  const { locale } = result;
  const notes = (submission.notes ?? []).filter(({ review }) => !review).map(({ message }) => message);
  const remarks = (heading: string, items: string[]): Content =>
    items.length > 0 &&
    html`<section class="card problem"><h2>${heading}</h2>
      <ul>${items.map((item) => html`<li>${prose(item, locale)}</li>`)}</ul></section>`;
  return storedView(view, [
    studentHeading(result, submission),
    remarks(render(words.review, locale), reviewRemarks(submission, locale)),
    remarks(render(words.notes, locale), notes),
    fixCard(submission, locale),
    studentBody(unveiled(submission), locale, phaseWithFaults),
  ]);
}

/** The instructor sees all of a hidden check. */
export function unveiled(submission: SubmissionResult): SubmissionResult {
  const phases = submission.phases.map((phase) => ({
    ...phase,
    checks: phase.checks.map((check) => ({ ...check, ...check.withheld })),
  }));
  return { ...submission, phases };
}

export function studentButton({ submission, view }: Entry): Html {
  return html`<button data-opens="${view}" dir="auto">${nameOf(submission)}</button>`;
}
