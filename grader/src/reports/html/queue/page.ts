import type { Result } from "../../../core/result/types.ts";
import { render } from "../../../core/text/catalogue.ts";
import { classOverview, classPage } from "../class-report.ts";
import { type Html, html } from "../html.ts";
import { prose } from "../prose.ts";
import { keyButton } from "./item.ts";
import { queueScript } from "./script.ts";
import { say } from "./words.ts";

export interface Queue {
  /** The views of the items that wait. */
  views: readonly string[];
  /** The overrides file, as the instructor knows it. */
  file: string;
  /** Whether there is an `--out` set that follows the decisions. */
  hasFiles: boolean;
}

const style = `
#notice { margin: 0; padding: .3rem .9rem; font-weight: 500; text-align: start }
body > #notice { position: fixed; inset: auto 1rem 1rem; z-index: 1; width: fit-content }
dialog > header:has(#notice) { justify-content: space-between }
[aria-busy] { cursor: progress }
.controls { position: sticky; top: 3.3rem; z-index: 1; margin-bottom: .75rem; padding-bottom: .6rem; background: var(--page);
  border-bottom: 1px solid var(--line) }
.keys, form { display: flex; flex-wrap: wrap; gap: .4rem; align-items: center }
.keys > b { margin-inline-end: .6rem }
.keys .button { padding: .25rem .6rem; color: inherit; font-size: .925rem; text-decoration: none }
[aria-pressed=true] { border-color: var(--accent); outline: 2px solid var(--accent) }
form { align-items: end; margin-top: .6rem }
label { max-width: 100% }
label > span { display: block; color: var(--faint); font-size: .8rem }
label:has([name=reason]) { flex: 1 1 16rem }
[name=reason] { width: 100% }
label:has(select) { width: 22rem }
select { width: 100%; padding: .45rem; border: 1px solid var(--faint); border-radius: .5rem; background: var(--card);
  color: inherit; font: inherit }
.item .heading { margin-bottom: .75rem }
.item > .problem { padding-block: .2rem }
.item > details { margin-bottom: 1.25rem }
.evidence { display: grid; gap: 0 1rem; grid-template-columns: minmax(0, 1fr); align-items: start }
.evidence h3 { margin-top: .6rem }
.source .button { white-space: normal }
@media screen and (min-width: 60rem) {
  .evidence { grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) minmax(0, 3fr) }
  .source { position: relative; max-height: 70vh; overflow-y: auto }
}
@media (max-width: 40rem) { .controls { position: static } }
@media print { .controls, #notice, #queue { display: none } }
`;

/** The class report as a review serves it. Its students' views are asked for one at a time. */
export function renderQueuePage(result: Result, queue: Queue): string {
  const notice = html`<p id="notice" role="status" dir="auto" hidden data-no-answer="${render(say.noAnswer, result.locale)}"></p>`;
  return classPage(result, [notice, queueOverview(result, queue)], { style, script: queueScript, connects: true });
}

export function queueOverview(result: Result, { views, file, hasFiles }: Queue): Html {
  const { locale } = result;
  const state = views[0]
    ? keyButton("j", say.start(views.length), locale, html`id="start" data-opens="${views[0]}"`)
    : html`<b class="good">${render(hasFiles ? say.finished : say.finishedWithoutFiles, locale)}</b>`;
  return classOverview(
    result,
    html`<section class="card" id="queue"><div class="keys">${state}${keyButton("u", say.undo, locale, html`data-undoes`)}</div>
      <p class="faint">${prose(say.savedIn(file), locale)}</p></section>`,
  );
}
