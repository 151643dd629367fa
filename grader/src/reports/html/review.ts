import { isAbsent } from "../../core/result/marks.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { reasonsToReview } from "../remarks.ts";
import { words } from "../words.ts";
import { type Content, type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { prose } from "./prose.ts";
import { type Entry, studentButton } from "./views.ts";

export function reviewCard(entries: readonly Entry[], { locale, unassigned = [] }: Result): Html {
  const item = (subject: Html, remarks: readonly string[]): Html[] =>
    remarks.length > 0
      ? [html`<li>${subject}${remarks.map((remark) => html`<small>${prose(remark, locale)}</small>`)}</li>`]
      : [];
  const list = (items: readonly Html[], heading?: Text): Content =>
    items.length > 0 && html`${heading && html`<h3>${render(heading, locale)}</h3>`}<ul class="reviews">${items}</ul>`;
  const doubts = entries.flatMap((entry) => item(studentButton(entry), doubtsAbout(entry.submission, locale)));
  const strays = unassigned.flatMap(({ file, reason }) => item(html`<bdi>${printableLine(file)}</bdi>`, [reason]));
  const absent = entries.filter(({ submission }) => isAbsent(submission)).map(studentButton);
  const notes = entries.flatMap((entry) => {
    const plain = (entry.submission.notes ?? []).flatMap(({ review, message }) => (review ? [] : message));
    return item(studentButton(entry), plain);
  });
  return html`<section class="card" id="review"><h2>${render(labels.review, locale)}</h2>
    ${doubts.length + strays.length === 0 && html`<p class="faint">${render(labels.nothingToReview, locale)}</p>`}
    ${list(doubts)}${list(strays, words.unassigned)}
    ${absent.length > 0 && html`<h3>${render(labels.notSubmitted, locale)}</h3><div class="names">${absent}</div>`}
    ${list(notes, words.notes)}
  </section>`;
}

/** Those who handed in nothing are listed by themselves, as there is nothing of theirs to look at. */
export function doubtsAbout(submission: SubmissionResult, locale: Locale): string[] {
  return reasonsToReview(isAbsent(submission) ? { ...submission, problem: undefined } : submission, locale);
}
