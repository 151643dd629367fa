import type { SimilarPair, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { nameOf } from "../remarks.ts";
import { type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { listing } from "./listing.ts";
import { type Entry, storedView, studentButton } from "./views.ts";

export function similarCard(pairs: readonly SimilarPair[], entries: readonly Entry[], locale: Locale): Html {
  const byId = new Map(entries.map((entry) => [entry.submission.id, entry]));
  const items = pairs.flatMap((pair, at) => {
    const [left, right] = [byId.get(pair.left), byId.get(pair.right)];
    if (!left || !right) return [];
    const share = `${Math.round(pair.similarity * 100)}%`;
    const comparison = html`<h1>${render(labels.similar, locale)}: ${share}</h1>
      <p class="faint">${render(labels.matching, locale)} ${render(labels.similarNote, locale)}</p>
      <div class="halves">${side(pair, "left", left.submission, locale)}${side(pair, "right", right.submission, locale)}</div>`;
    return html`<li class="row"><b class="tag faint">${share}</b><span>${studentButton(left)} · ${studentButton(right)}</span>
      <button class="button" data-opens="pair-${at}">${render(labels.compare, locale)}</button>
      ${storedView(`pair-${at}`, comparison)}</li>`;
  });
  return html`<section class="card" id="similar"><h2>${render(labels.similar, locale)}</h2>
    <p class="faint">${render(labels.similarNote, locale)}</p>
    ${items.length > 0 ? html`<ul class="reviews">${items}</ul>` : html`<p>${render(labels.noSimilar, locale)}</p>`}
  </section>`;
}

function side({ matches }: SimilarPair, which: "left" | "right", submission: SubmissionResult, locale: Locale): Html {
  const files = (submission.sources ?? []).map((source) => {
    const marked = matches.flatMap((match) => (match[which].file === source.path ? [match[which].lines] : []));
    return listing(source, locale, marked);
  });
  return html`<section class="card"><h2><bdi>${nameOf(submission)}</bdi></h2>${files}</section>`;
}
