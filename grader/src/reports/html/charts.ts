import { shownScore } from "../../core/result/marks.ts";
import type { Result } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import { phasesOf } from "../remarks.ts";
import { type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { prose } from "./prose.ts";

export function spreadChart({ submissions, locale }: Result): Html {
  // Tens, then full marks (and extra credit) by themselves.
  const bands = submissions.flatMap((submission) => {
    const score = shownScore(submission);
    return score === null ? [] : Math.min(Math.floor((score * 10) / (submission.maxScore || 1)), 10);
  });
  const counts = Array.from({ length: 11 }, (_, band) => bands.filter((own) => own === band).length);
  const tallest = Math.max(1, ...counts);
  const columns = counts.map((count, band) => {
    const height = count && Math.max(1, percent(count, tallest));
    const range = band < 10 ? `${band * 10}–${band * 10 + 9}%` : "100%";
    return html`<li><svg role="img" aria-label="${range}: ${count}">
      <rect y="${100 - height}%" width="100%" height="${height}%" rx="3"/>
      ${count > 0 && html`<text x="50%" y="${100 - height}%" dy="-5">${count}</text>`}
    </svg><span class="faint" aria-hidden="true">${band * 10}</span></li>`;
  });
  return html`<section class="card" id="spread">
    <h2>${render(labels.spread, locale)}</h2><p class="faint">${render(labels.spreadNote, locale)}</p>
    <ol class="spread">${columns}</ol>
  </section>`;
}

export function passRateChart(result: Result): Html {
  const { locale } = result;
  const ran = result.submissions.filter(({ status }) => status === "graded");
  const bars = phasesOf(result).map(({ id, number, title }) => {
    const passes = ran.filter(({ phases }) => phases.some((phase) => phase.id === id && phase.passed)).length;
    const rate = percent(passes, ran.length);
    return html`<div class="rate" title="${passes}/${ran.length}"><span>${number}. ${prose(title, locale)}</span>
      <svg aria-hidden="true"><rect width="${rate}%" height="100%"/></svg><span>${rate}%</span></div>`;
  });
  return html`<section class="card" id="rates">
    <h2>${render(labels.passRates, locale)}</h2><p class="faint">${render(labels.passRatesNote(ran.length), locale)}</p>
    ${bars}
  </section>`;
}

/** Rounded down, so that 100% means everyone. */
function percent(part: number, whole: number): number {
  return whole && Math.floor((part * 100) / whole);
}
