import type { SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { figure } from "../numbers.ts";
import { checksOf } from "../remarks.ts";
import { type Content, html } from "./html.ts";
import { labels } from "./labels.ts";
import { prose } from "./prose.ts";

interface Decision {
  what: Text;
  reason: string;
  stale?: boolean;
}

/** What the instructor overrode, and why. */
export function decisionsCard(submission: SubmissionResult, locale: Locale): Content {
  const items = decisionsOn(submission, locale).map(
    ({ what, reason, stale }) => html`<li>${prose(what, locale)}
      ${reason && html`${render(labels.reason, locale)} <bdi>${reason}</bdi>`}
      ${stale && html`<p class="doubt">${render(labels.stale, locale)}</p>`}</li>`,
  );
  if (items.length === 0) return undefined;
  return html`<section class="card"><h2>${render(labels.decisions, locale)}</h2><ul>${items}</ul></section>`;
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
