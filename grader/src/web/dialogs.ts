import type { SubmissionResult } from "../core/result/types.ts";
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { say as feedback } from "../learn/feedback-text.ts";
import { say as handIn, shortcomingsOf } from "../learn/hand-in.ts";
import { type Content, type Html, html } from "../reports/html/html.ts";
import { prose } from "../reports/html/prose.ts";
import { phaseLine } from "../reports/html/student.ts";
import { figure } from "../reports/numbers.ts";
import { button, find, icon, show } from "./dom.ts";
import { say } from "./text.ts";
import type { Work } from "./work.ts";

export const dialog = (): HTMLDialogElement => find("#dialog");

export function showDialog(title: Text, body: Content, locale: Locale): void {
  const heading = html`<header><h2 id="dialog-title">${render(title, locale)}</h2>${button("close", render(say.close, locale), { look: "quiet" })}</header>`;
  show(dialog(), [heading, body]);
  if (!dialog().open) dialog().showModal();
}

export function versionsView(work: Work, locale: Locale): Html {
  const clock = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" });
  const row = (name: string, text: string, label: Text, time = ""): Html =>
    html`<li><details><summary>${render(label, locale)} <small>${time}</small></summary>
      <pre class="screen" dir="ltr" tabindex="0">${text}</pre></details>${button("restore", render(say.restore, locale), { value: name })}</li>`;
  const rows = work
    .versions()
    .map(({ name, text, time, reason }) =>
      row(
        name,
        text,
        typeof reason === "number" ? say.passedPhase(reason) : (say.reasons[reason] ?? say.reasons.edited),
        clock.format(time),
      ),
    );
  return html`<p class="faint">${render(say.versionsNote, locale)}</p><ul class="versions">${rows}${row("", work.starter, say.restoreStarter)}</ul>`;
}

/** The zip can be had at once. `result` follows, when the program has been marked. */
export function handInView(file: string, zip: string, result: SubmissionResult | undefined, locale: Locale): Html {
  const marks = result
    ? html`${result.score !== null && html`<p class="score"><span dir="ltr">${figure(result.score)}<small> / ${figure(result.maxScore)}</small></span></p>`}
      ${result.phases.map((phase) => phaseLine(phase, locale))}
      ${shortcomingsOf(result).map((warning) => html`<p class="banner doubt">${prose(warning, locale)}</p>`)}`
    : html`<p class="working">${prose(feedback.checking(file), locale)}</p>`;
  return html`<p>${button("download", html`${icon("download")}<span>${prose(say.downloadZip(zip), locale)}</span>`, { look: "primary" })}</p>
    <p>${prose(handIn.upload, locale)} <strong>${prose(say.teacherCounts, locale)}</strong></p>
    <div role="status">${marks}</div>`;
}

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
