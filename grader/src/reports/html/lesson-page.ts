import { firstFailure } from "../../core/result/summary.ts";
import type { SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { statusOf } from "../remarks.ts";
import { words } from "../words.ts";
import { failure, problemCard } from "./failure.ts";
import { type Content, html } from "./html.ts";
import { labels } from "./labels.ts";
import { toolScreen } from "./listing.ts";
import { markdown } from "./markdown.ts";
import { page } from "./page.ts";
import { prose } from "./prose.ts";
import { phaseLine, verdict } from "./student.ts";

interface Lesson {
  locale: Locale;
  lessonMarkdown: string;
  submission?: SubmissionResult;
  /** The hints that the student has asked for so far. */
  hints?: readonly string[];
  /** The worked example, once they have asked for it. */
  exampleMarkdown?: string;
}

const style = `
main { max-width: 84rem; display: grid; gap: 0 1.25rem; grid-template-columns: minmax(0, 1fr); align-items: start }
main > :only-child { max-width: 52rem; width: 100%; justify-self: center }
#latest { position: sticky; top: 0; z-index: 1; margin: 0; border-radius: 0; text-decoration: none; display: block }
aside { scroll-margin-top: 4rem }
@media screen and (min-width: 64rem) {
  main:has(aside) { grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) }
  aside { position: sticky; top: 1rem; max-height: calc(100vh - 2rem); overflow-y: auto }
  #latest { display: none }
}
@media print { #latest { display: none } }
article h1 { margin-bottom: 1rem }
article h2 { margin-top: 1.75rem; font-size: 1.25rem }
article table { display: block; overflow-x: auto }
blockquote { margin-inline: 0; padding-inline-start: 1rem; border-inline-start: 3px solid var(--line) }
`;

// A page on disk cannot be told that its file has changed. It reloads while the student is in the editor,
// and once on their return, but never under someone who is reading it.
const script = `
let wasAway = !document.hasFocus();
let scrolledAt = 0;
addEventListener("blur", () => { wasAway = true; });
addEventListener("wheel", () => { scrolledAt = Date.now(); }, { passive: true });
const aside = document.querySelector("aside");
if (aside && history.state?.text === aside.textContent) aside.scrollTop = history.state.top;
aside?.addEventListener("scrollend", () => history.replaceState({ text: aside.textContent, top: aside.scrollTop }, ""));
setInterval(() => { if (wasAway && Date.now() - scrolledAt > 2000) location.reload(); }, 2000);
`;

/** The lesson beside the one thing to fix next, for students whose terminal draws Arabic badly. */
export function renderLessonPage({ locale, lessonMarkdown, submission, hints = [], exampleMarkdown }: Lesson): string {
  const hintList = html`<section class="card"><h2>${render(labels.hints, locale)}</h2>
    <ol>${hints.map((hint) => hintItem(hint, locale))}</ol></section>`;
  const example = exampleMarkdown && html`<section class="card">${markdown(exampleMarkdown, locale)}</section>`;
  // Hints are there only when asked for, and a long game would push them out of sight.
  const feedback = html`<aside id="feedback" tabindex="0">
    ${example}${hints.length > 0 && hintList}${submission && nextStep(submission, locale)}${submission && progress(submission, locale)}
  </aside>`;
  return page({
    locale,
    title: /^# +(.+)/m.exec(lessonMarkdown)?.[1] ?? render(labels.lesson, locale),
    style,
    script,
    body: html`${submission && latest(submission, locale)}<main>
      ${(submission || hints.length > 0) && feedback}<article class="card">${markdown(lessonMarkdown, locale)}</article>
    </main>`,
  });
}

/** A narrow window has no room for the feedback beside the lesson, so one line of it stays in sight and leads there. */
function latest(submission: SubmissionResult, locale: Locale): Content {
  const title = submission.problem ? statusOf(submission) : firstFailure(submission)?.check.title;
  if (!title) return html`<a id="latest" class="banner good" href="#feedback">${render(words.allPassed, locale)}</a>`;
  return html`<a id="latest" class="banner doubt" href="#feedback">${render(labels.fixFirst, locale)}: ${prose(title, locale)}</a>`;
}

function nextStep(submission: SubmissionResult, locale: Locale): Content {
  if (submission.problem) return problemCard(submission.problem, locale, submission.sources);
  const check = firstFailure(submission)?.check;
  if (!check) return verdict(submission, locale);
  return html`<section class="card problem">
    <p class="label">${render(labels.fixFirst, locale)}</p><h2>${prose(check.title, locale)}</h2>${failure(check, locale, submission.sources)}
  </section>`;
}

function progress({ phases }: SubmissionResult, locale: Locale): Content {
  if (phases.length === 0) return undefined;
  return html`<section class="card">
    <h2>${render(labels.yourProgress, locale)}</h2>${phases.map((phase) => phaseLine(phase, locale))}
  </section>`;
}

/** A hint of several lines, or with blanks to fill in, is the shape of some code. */
export function hintItem(hint: string, locale: Locale): Content {
  const isCode = /\n|___/.test(hint) && !/\p{Script=Arabic}/u.test(hint);
  return html`<li>${isCode ? toolScreen(hint, locale) : hint.split("\n").map((line) => html`<p>${prose(line, locale)}</p>`)}</li>`;
}
