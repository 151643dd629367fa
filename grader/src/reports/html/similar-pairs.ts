import type { SimilarPair, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { alignedLines, type NumberedLine } from "../alignment.ts";
import { nameOf } from "../remarks.ts";
import { type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { codeLine } from "./listing.ts";
import { type Entry, storedView, studentButton } from "./views.ts";

export function similarCard(pairs: readonly SimilarPair[], entries: readonly Entry[], locale: Locale): Html {
  const byId = new Map(entries.map((entry) => [entry.submission.id, entry]));
  const items = pairs.flatMap((pair, at) => {
    const [left, right] = [byId.get(pair.left), byId.get(pair.right)];
    if (!left || !right) return [];
    const share = `${Math.round(pair.similarity * 100)}%`;
    const comparison = html`<h1>${render(labels.similar, locale)}: ${share}</h1>
      <p class="faint">${render(labels.matching, locale)} ${render(labels.similarNote, locale)}</p>
      ${sideBySide(pair, left.submission, right.submission)}`;
    return html`<li class="row"><b class="tag faint">${share}</b><span>${studentButton(left)} · ${studentButton(right)}</span>
      <button class="button" data-opens="pair-${at}">${render(labels.compare, locale)}</button>
      ${storedView(`pair-${at}`, comparison)}</li>`;
  });
  return html`<section class="card" id="similar"><h2>${render(labels.similar, locale)}</h2>
    <p class="faint">${render(labels.similarNote, locale)}</p>
    ${items.length > 0 ? html`<ul class="reviews">${items}</ul>` : html`<p>${render(labels.noSimilar, locale)}</p>`}
  </section>`;
}

function sideBySide({ matches }: SimilarPair, left: SubmissionResult, right: SubmissionResult): Html {
  const rows = alignedLines(left.sources ?? [], right.sources ?? [], matches);
  const side = (which: "left" | "right"): Html[] => {
    let file: string | undefined;
    return rows.map((row) => {
      const line: NumberedLine | undefined = row[which];
      if (!line) return html`<td></td><td></td>`;
      const heading = line.file !== file && html`<small>${printableLine(line.file)}</small>`;
      file = line.file;
      const text = codeLine(line.text);
      return html`<td>${line.number}</td><td>${heading}${row.isMatch ? html`<mark>${text}</mark>` : text}</td>`;
    });
  };
  const [lefts, rights] = [side("left"), side("right")];
  const name = (submission: SubmissionResult): Html =>
    html`<th></th><th scope="col"><bdi>${nameOf(submission)}</bdi></th>`;
  return html`<div class="card"><table class="pair wide" dir="ltr"><thead><tr>${name(left)}${name(right)}</tr></thead>
    <tbody>${lefts.map((cells, at) => html`<tr>${cells}${rights[at]}</tr>`)}</tbody></table></div>`;
}
