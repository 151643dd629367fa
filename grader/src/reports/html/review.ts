import { isAbsent } from "../../core/result/marks.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { type Finding, findingsOf, plainNotes } from "../remarks.ts";
import { words } from "../words.ts";
import { type Content, type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { prose } from "./prose.ts";
import { type Entry, studentButton } from "./views.ts";

export function reviewCard(entries: readonly Entry[], { locale, unassigned = [] }: Result): Html {
  const item = (subject: Content, remarks: readonly string[]): Html =>
    html`<li><div class="names">${subject}</div>${remarks.map((remark) => html`<small>${prose(remark, locale)}</small>`)}</li>`;
  const list = (items: readonly Html[], heading?: Text): Content =>
    items.length > 0 && html`${heading && html`<h3>${render(heading, locale)}</h3>`}<ul class="reviews">${items}</ul>`;
  // Those of whom the same is said are listed together, or an unmarked rubric would be a page for every ten students.
  const grouped = (remarksOn: (submission: SubmissionResult) => string[]): Html[] => {
    const groups = new Map<string, { remarks: string[]; names: Html[] }>();
    for (const entry of entries) {
      const remarks = remarksOn(entry.submission);
      const group = groups.get(remarks.join("\0")) ?? { remarks, names: [] };
      if (remarks.length > 0) groups.set(remarks.join("\0"), group);
      group.names.push(studentButton(entry));
    }
    return [...groups.values()].map(({ names, remarks }) => item(names, remarks));
  };
  const doubts = grouped((submission) => doubtsAbout(submission, locale).map(({ message }) => message));
  const strays = unassigned.map(({ file, reason }) => item(html`<bdi>${printableLine(file)}</bdi>`, [reason]));
  const absent = entries.filter(({ submission }) => isAbsent(submission)).map(studentButton);
  return html`<section class="card" id="review"><h2>${render(labels.review, locale)}</h2>
    ${doubts.length === 0 && html`<p class="faint">${render(labels.nothingToReview, locale)}</p>`}
    ${list(doubts)}${list(strays, words.unassigned)}
    ${absent.length > 0 && html`<h3>${render(labels.notSubmitted, locale)}</h3><div class="names">${absent}</div>`}
    ${list(grouped(plainNotes), words.notes)}
  </section>`;
}

/** Those who handed in nothing are listed by themselves, as there is nothing of theirs to look at. */
export function doubtsAbout(submission: SubmissionResult, locale: Locale): Finding[] {
  const findings = findingsOf(submission, locale);
  return findings.filter(({ key }) => !key.startsWith("not-submitted "));
}
