import { localDeadline } from "../../core/result/due.ts";
import { shownScore } from "../../core/result/marks.ts";
import { passed } from "../../core/result/summary.ts";
import type { Result } from "../../core/result/types.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { figure } from "../numbers.ts";
import { words } from "../words.ts";
import { passRateChart, spreadChart } from "./charts.ts";
import { classScript } from "./class-script.ts";
import { classStyle } from "./class-style.ts";
import { classTable } from "./class-table.ts";
import { type Content, type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { mistakesCard } from "./mistakes.ts";
import { type Page, page } from "./page.ts";
import { prose } from "./prose.ts";
import { doubtsAbout, reviewCard } from "./review.ts";
import { similarCard } from "./similar-pairs.ts";
import { type Entry, studentView, viewOf } from "./views.ts";

/** The instructor's report: one file that works offline. */
export function renderClassReport(result: Result): string {
  return [...classReportPieces(result)].join("");
}

/** The same, made one student at a time, so that a large class's need never be in memory whole. */
export function* classReportPieces(result: Result): Generator<string> {
  const frame = classPage(result, classOverview(result));
  const end = frame.lastIndexOf("<script>");
  yield frame.slice(0, end);
  for (const entry of entriesOf(result)) yield studentView(result, entry).markup;
  yield frame.slice(end);
}

/** `more` is what a review adds to the report's own style and script. */
export function classPage(
  { locale, course }: Result,
  body: Content,
  more: Pick<Page, "style" | "script" | "connects"> = {},
): string {
  return page({
    locale,
    title: `${render(labels.classReport, locale)}: ${course}`,
    style: classStyle + (more.style ?? ""),
    script: classScript + (more.script ?? ""),
    connects: more.connects,
    body: html`${body}
      <dialog><header><button class="button" id="close">${render(labels.close, locale)}</button></header><div></div></dialog>`,
  });
}

/** `first` goes above the figures. */
export function classOverview(result: Result, first?: Content): Html {
  const { locale, similarity } = result;
  const entries = entriesOf(result);
  const link = (id: "mistakes" | "review" | "students" | "similar"): Html =>
    html`<a href="#${id}">${render(labels[id], locale)}</a>`;
  return html`<main>
    ${heading(result)}
    <nav>${link("mistakes")}${link("review")}${similarity && link("similar")}${link("students")}</nav>
    ${first}${figures(result)}
    <div class="halves">${spreadChart(result)}${passRateChart(result)}</div>
    ${mistakesCard(entries, locale)}
    ${reviewCard(entries, result)}
    ${similarity && similarCard(similarity, entries, locale)}
    ${classTable(entries, result)}
  </main>`;
}

function entriesOf({ submissions }: Result): Entry[] {
  return submissions.map((submission, at) => ({ submission, view: viewOf(at) }));
}

function heading({ course, locale, shard, due, seed, strict, sandbox }: Result): Html {
  const facts = [
    labels.course(course),
    shard && words.shard(shard.index, shard.count),
    due && words.due(localDeadline(due), due.zone),
    labels.seed(seed),
    strict && labels.strict,
    sandbox === "none" ? labels.unconfined : labels.confined,
  ];
  return html`<header class="heading"><div><h1>${render(labels.classReport, locale)}</h1>
    <p class="facts">${facts.map((fact) => fact && html`<span>${prose(fact, locale)}</span>`)}</p></div></header>`;
}

function figures({ submissions, locale }: Result): Html {
  const scores = submissions.flatMap((one) => shownScore(one) ?? []).sort((a, b) => a - b);
  const middle = (scores.length - 1) / 2;
  const median = ((scores[Math.floor(middle)] ?? 0) + (scores[Math.ceil(middle)] ?? 0)) / 2;
  const tile = (label: Text, value: string | number): Html =>
    html`<div class="card"><dt>${render(label, locale)}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">
    ${tile(labels.students, submissions.length)}
    ${tile(labels.passedAll, submissions.filter(passed).length)}
    ${tile(labels.median, scores.length > 0 ? `${figure(median)}/${figure(submissions[0]?.maxScore ?? 0)}` : "–")}
    ${tile(labels.toReview, submissions.filter((submission) => doubtsAbout(submission, locale).length > 0).length)}
  </dl>`;
}
