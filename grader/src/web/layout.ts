// The parts of the page that stay. What changes is drawn into them by their ids.
import type { Course, Phase } from "../core/course/types.ts";
import type { LanguageId } from "../core/result/types.ts";
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { locales, writingOf } from "../core/text/locales.ts";
import { languages } from "../languages/index.ts";
import { say as feedback } from "../learn/feedback-text.ts";
import { type Html, html } from "../reports/html/html.ts";
import { labels } from "../reports/html/labels.ts";
import { prose } from "../reports/html/prose.ts";
import { button, icon } from "./dom.ts";
import type { Site } from "./site.ts";
import { say } from "./text.ts";

export function layout(site: Site, locale: Locale): Html {
  const words = (text: Text): string => render(text, locale);
  const choices = site.manifest.languages.map(
    (id) =>
      html`<option value="${id}" ${!site.downloadFor(id) && "disabled"}>\u200e${languages[id].name}\u200e${!site.downloadFor(id) && `: ${words(say.needsCommandLine)}`}</option>`,
  );
  const tab = (action: string, value: string, label: Text): Html =>
    html`<button type="button" data-action="${action}" data-value="${value}" aria-pressed="false">${words(label)}</button>`;
  return html`${button("skip", words(say.skip), { look: "skip primary" })}
    <header id="top">
      <h1><span class="logo">${icon("logo")}</span><span>${prose(site.settings.course.title, locale)}</span></h1>
      <nav id="phases" aria-label="${words(labels.phases)}"></nav>
      <div class="settings">
        <select id="language" aria-label="${words(say.language)}" hidden>${choices}</select>
        <select id="locale" aria-label="${words(say.locale)}">
          ${locales.map((each) => html`<option value="${each}" lang="${each}" ${each === locale && "selected"}>${writingOf(each).name}</option>`)}
        </select>
        <button type="button" id="hand-in" data-action="handIn" hidden>${icon("download")}${words(say.handIn)}</button>
      </div>
    </header>
    <p id="alert" role="alert" hidden></p>
    <main>
      <article id="lesson" aria-label="${words(labels.lesson)}" tabindex="0"></article>
      <section id="welcome" hidden>${welcome(site, locale)}</section>
      <section id="work" aria-label="${words(say.code)}" hidden>
        <div class="toolbar">
          <strong id="file" dir="ltr"></strong><span id="saved"></span>
          ${button("open", html`${icon("open")}<span>${words(say.open)}</span>`, { look: "quiet" })}
          ${button("versions", html`${icon("versions")}<span>${words(say.versions)}</span>`, { look: "quiet" })}
          <button type="button" id="run" class="primary" data-action="run" aria-keyshortcuts="Control+Enter" title="Ctrl+Enter"></button>
          <input type="file" id="chooser" hidden>
        </div>
        <div id="editor" dir="ltr"></div>
        <div class="tabs">${tab("panel", "feedback", labels.feedback)}${tab("panel", "console", say.console)}<span id="busy"></span></div>
        <div id="feedback" role="region" aria-label="${words(labels.feedback)}" tabindex="0">
          <div id="stepper" tabindex="-1" hidden></div>
          <div id="details" tabindex="-1"></div>
        </div>
        <div id="console" role="region" aria-label="${words(say.console)}" tabindex="0" hidden>
          <div class="terminal" dir="ltr"><samp id="output" role="log"><span class="remark" dir="auto">${words(say.consoleEmpty)}</span></samp><form id="typing" hidden><input
            aria-label="${words(say.yourInput)}" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send" maxlength="4000">${button("endInput", words(say.endInput))}</form></div>
        </div>
      </section>
    </main>
    <nav id="views" aria-label="${words(say.views)}">${tab("view", "lesson", labels.lesson)}${tab("view", "code", say.code)}</nav>
    <p id="announcer" class="unseen" role="status"></p>
    <dialog id="dialog" aria-labelledby="dialog-title"></dialog>`;
}

function welcome(site: Site, locale: Locale): Html {
  const choice = (id: LanguageId): Html => {
    const download = site.downloadFor(id);
    const note = download ? say.download(Math.round(download.bytes / 1e6)) : say.needsCommandLine;
    return html`<button type="button" data-action="language" data-value="${id}" ${!download && "disabled"}>
      <strong><bdi>${languages[id].name}</bdi></strong><small>${prose(note, locale)}</small></button>`;
  };
  return html`<div><h2>${render(say.welcome, locale)}</h2><p>${render(say.welcomeNote, locale)}</p>
    <div class="choices">${site.manifest.languages.map(choice)}</div></div>`;
}

export function phaseList(
  course: Course,
  phases: readonly Phase[],
  current: Phase,
  passed: readonly string[],
  locale: Locale,
): Html {
  const item = (phase: Phase): Html => {
    const number = course.phases.indexOf(phase) + 1;
    const isPassed = passed.includes(phase.id);
    const title = render(feedback.phase(number, phases.length, render(phase.title, locale)), locale);
    return html`<li><button type="button" data-action="phase" data-value="${phase.id}" class="${isPassed && "passed"}"
      aria-current="${phase === current ? "step" : "false"}" title="${title}"
      aria-label="${title}${isPassed && ` (${render(feedback.states.passed, locale)})`}">${isPassed && phase !== current ? icon("tick") : number}</button></li>`;
  };
  return html`${phases.length > 1 && html`<ol>${phases.map(item)}</ol>`}`;
}
