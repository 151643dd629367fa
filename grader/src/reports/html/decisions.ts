import { isAbsent } from "../../core/result/marks.ts";
import type { SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { figure, fraction } from "../numbers.ts";
import { checksOf, latenessRemark } from "../remarks.ts";
import { type Content, html } from "./html.ts";
import { labels } from "./labels.ts";
import { prose, usersText } from "./prose.ts";

interface Decision {
  what: Text;
  reason: string;
  stale?: boolean;
}

/** All that the instructor has added to the grader's marks, for the student to read. */
export function instructorsCards(submission: SubmissionResult, locale: Locale): Content {
  const { comments = [], rubric = [], lateness } = submission;
  const card = (heading: Text, body: readonly Content[]): Content =>
    body.length > 0 && html`<section class="card"><h2>${render(heading, locale)}</h2>${body}</section>`;
  const decisions = decisionsOn(submission, locale).map(
    ({ what, reason, stale }) => html`<li>${prose(what, locale)}
      ${reason && html`${render(labels.reason, locale)} ${usersText(reason)}`}
      ${stale && html`<p class="doubt">${render(labels.stale, locale)}</p>`}</li>`,
  );
  const isMoot = isAbsent(submission) || submission.override;
  const items = rubric
    .filter(({ points }) => points !== null || !isMoot)
    .map(
      ({ title, points, maxPoints, reason }) => html`<div class="row">
        <span><bdi>${title}</bdi>${reason && html`<small>${usersText(reason)}</small>`}</span>
        ${points === null && html`<b class="tag doubt">${render(labels.notMarked, locale)}</b>`}
        <i>${points === null ? `–/${figure(maxPoints)}` : fraction(points, maxPoints)}</i></div>`,
    );
  return [
    card(
      labels.comments,
      comments.map(({ text }) => html`<p class="comment">${usersText(text)}</p>`),
    ),
    card(labels.lateness, lateness ? [html`<p>${prose(latenessRemark(lateness), locale)}</p>`] : []),
    card(labels.decisions, decisions.length > 0 ? [html`<ul>${decisions}</ul>`] : []),
    card(labels.rubric, items),
  ];
}

export function decisionsOn(submission: SubmissionResult, locale: Locale): Decision[] {
  const { chosenFile, override, score } = submission;
  const ofChecks = checksOf(submission).flatMap(({ title, points, override }) =>
    override ? { ...override, what: labels.checkChanged(title, figure(override.originalPoints), figure(points)) } : [],
  );
  const total = (from: number | null, to = figure(score ?? 0)): string =>
    render(from === null ? labels.totalSet(to) : labels.totalChanged(figure(from), to), locale);
  return [
    ...(chosenFile ? [{ ...chosenFile, what: labels.fileChosen(chosenFile.path) }] : []),
    ...ofChecks,
    ...(override ? [{ ...override, what: total(override.originalScore) }] : []),
  ];
}
