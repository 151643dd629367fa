import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import { nameOf } from "../remarks.ts";
import { html } from "./html.ts";
import { labels } from "./labels.ts";
import { page } from "./page.ts";
import { studentBody, studentHeading } from "./student.ts";

/** One student's page. It is given nothing of the class, and leaves out the notes that are meant for the instructor. */
export function renderFeedbackPage({ course, locale, outOf }: Result, submission: SubmissionResult): string {
  return page({
    locale,
    title: `${render(labels.feedback, locale)}: ${nameOf(submission)}`,
    body: html`<main>${studentHeading({ course, locale, outOf }, submission)}${studentBody(submission, locale)}</main>`,
  });
}
