import { awaitsRubric, shownScore } from "../../core/result/marks.ts";
import { fixOf } from "../../core/result/summary.ts";
import type { PhaseResult, Result } from "../../core/result/types.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { figure } from "../numbers.ts";
import { checksOf, phasesOf, standing, statusOf } from "../remarks.ts";
import { words } from "../words.ts";
import { decisionsOn } from "./decisions.ts";
import { type Content, type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { mistakesOf } from "./mistakes.ts";
import { doubtsAbout } from "./review.ts";
import { type Entry, studentButton } from "./views.ts";

/** A browser takes seconds to lay out thousands of rows. Searching and sorting still cover them all. */
const rowsShownAtFirst = 300;

export function classTable(entries: readonly Entry[], result: Result): Html {
  const { locale, outOf } = result;
  const phases = phasesOf(result);
  const numberHeading = (text: string | number, title = text): Html =>
    html`<th scope="col" data-number><button title="${title}">${text}</button></th>`;
  return html`<section class="card" id="students"><h2>${render(labels.students, locale)}</h2>
    <noscript><p>${render(labels.needsScript, locale)}</p></noscript>
    <div class="tools">
      <input id="search" type="search" aria-label="${render(labels.search, locale)}" placeholder="${render(labels.search, locale)}">
      <span class="faint">${render(labels.shown, locale)} <output></output></span>
      <button class="button" id="show-all" hidden>${render(labels.showAll, locale)}</button>
    </div>
    <div class="scroller"><table>
      <thead><tr>
        <th scope="col"><button>${render(words.student, locale)}</button></th>
        ${numberHeading(render(words.total, locale))}${outOf ? numberHeading(render(words.mark, locale)) : ""}
        ${phases.map(({ number, title }) => numberHeading(number, title))}
        <th scope="col"><button>${render(labels.language, locale)}</button></th>
      </tr></thead>
      <tbody>${entries.map((entry, at) => row(entry, at >= rowsShownAtFirst, phases, result))}</tbody>
    </table></div>
    <p class="label">${render(words.shortMark, locale)}</p>
  </section>`;
}

function row(entry: Entry, isHidden: boolean, columns: readonly PhaseResult[], { locale, outOf }: Result): Html {
  const { submission } = entry;
  const { status, student = {}, scaledScore, language, lateness, notes = [] } = submission;
  const score = shownScore(submission);
  const fix = fixOf(submission);
  const tagsOf = (tone: string, tags: readonly (Text | false | undefined)[]): Content =>
    tags.map((tag) => tag && html` <b class="tag ${tone}">${render(tag, locale)}</b>`);
  const tags = [
    tagsOf("doubt", [
      status !== "graded" && statusOf(submission),
      doubtsAbout(submission, locale).length > 0 && labels.reviewTag,
      (submission.late || Boolean(lateness?.percent)) && labels.late,
      awaitsRubric(submission) && labels.notMarked,
    ]),
    tagsOf("faint", [
      fix && words.oneEdit(figure(fix.score)),
      decisionsOn(submission, locale).length > 0 && labels.changed,
      lateness?.override && lateness.percent === 0 && labels.extension,
      notes.some(({ kind }) => kind === "import-excused") && labels.excused,
      student.group !== undefined && labels.group,
      submission.comments && labels.commented,
    ]),
  ];
  const searchable = [
    ...[student, ...(student.members ?? [])].flatMap(({ name, email, lmsId }) => [name, email, lmsId]),
    ...[student.group, language, status === "build-failed" && status, submission.late && "late"],
    ...mistakesOf(submission, locale).map(({ id }) => id),
    ...checksOf(submission).flatMap(({ id, status }) => (status === "fail" ? id : [])),
  ].flatMap((word) => word || []);
  const cells = columns.map(({ id }) => {
    const phase = submission.phases.find((own) => own.id === id);
    if (!phase) return html`<td>–</td>`;
    const tone = standing(phase) === "failed" ? "bad" : "faint";
    return html`<td class="${tone}">${figure(phase.score)}${!phase.passed && "*"}</td>`;
  });
  return html`<tr data-words="${[...new Set(searchable)].join(" ")}"${isHidden && html` hidden`}>
    <th scope="row">${studentButton(entry)}${tags}</th>${total(score)}${outOf ? total(score && scaledScore) : ""}${cells}<td>${language}</td></tr>`;
}

function total(score: number | null | undefined): Html {
  return html`<td><b>${typeof score === "number" ? figure(score) : "–"}</b></td>`;
}
