import { fixOf } from "../../core/result/summary.ts";
import type { SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { figure } from "../numbers.ts";
import { words } from "../words.ts";
import { type Content, html } from "./html.ts";
import { labels } from "./labels.ts";
import { codeLine } from "./listing.ts";
import { prose } from "./prose.ts";

/** The proven edit. It is for the instructor's pages only. */
export function fixCard(submission: SubmissionResult, locale: Locale): Content {
  const fix = fixOf(submission);
  if (!fix) return undefined;
  const lines = (text: string, sign: string, tone: string): Content =>
    text !== "" &&
    html`<pre class="line ${tone}" dir="ltr">${text.split("\n").map((line) => [`${sign} `, codeLine(line), "\n"])}</pre>`;
  const edits = fix.edits.map(
    ({ file, line, from, to }) =>
      html`<p class="label"><bdi dir="ltr">${printableLine(file)}:${line}</bdi></p>${lines(from, "−", "bad")}${lines(to, "+", "good")}`,
  );
  return html`<section class="card fix"><h2>${render(words.oneEdit(figure(fix.score)), locale)}</h2>${edits}
    <p class="faint">${prose(labels.fixProved(fix.mends.length), locale)}</p></section>`;
}
