import { firstFailure, fixOf } from "../../../core/result/summary.ts";
import type { CheckResult, Result, SourceFile, SubmissionResult } from "../../../core/result/types.ts";
import { type Locale, render, type Text } from "../../../core/text/catalogue.ts";
import { figure, fraction } from "../../numbers.ts";
import { checksOf, nameOf, plainNotes } from "../../remarks.ts";
import { words } from "../../words.ts";
import { failure, problemCard } from "../failure.ts";
import { fixCard } from "../fix.ts";
import { type Content, type Html, html } from "../html.ts";
import { labels } from "../labels.ts";
import { listing } from "../listing.ts";
import { prose, usersText } from "../prose.ts";
import { doubtsAbout } from "../review.ts";
import { markedSources, studentBody, studentHeading } from "../student.ts";
import { unveiled } from "../views.ts";
import { say } from "./words.ts";

export interface QueueItem {
  submission: SubmissionResult;
  /** Its place in the queue, from 1, or 0 if nothing of it waits. */
  place: number;
  waiting: number;
  /** The views of the items before and after it. */
  previous?: string;
  next?: string;
  /** The others with the same finding. */
  alike: readonly SubmissionResult[];
  /** The programs to pick from, where there are several. Without the download, they have no text. */
  programs: readonly SourceFile[];
  /** The student's rows of the overrides file. */
  rows: readonly { check: string; points: string; reason: string }[];
  /** The checks that can be given points, which a program that did not build has too. */
  checks: readonly CheckResult[];
}

/** One student in a review: what there is to decide, the evidence side by side, and a key for each decision. */
export function renderQueueItem(result: Result, item: QueueItem): string {
  const { locale } = result;
  const { alike } = item;
  const submission = unveiled(item.submission);
  const doubts = doubtsAbout(submission, locale)
    .filter(({ key }) => key !== "choose-file")
    .map(({ message }) => html`<li>${prose(message, locale)}</li>`);
  const notes = plainNotes(submission).map((note) => html`<li class="faint">${prose(note, locale)}</li>`);
  const others = alike.map((one) => html`<bdi data-id="${encodeURIComponent(one.id)}">${nameOf(one)}</bdi>`);
  const choices = choiceCards(item, locale);
  const evidence = submission.problem?.candidates
    ? choices
    : [html`<div>${source(submission, locale)}${choices}</div>`, game(submission, locale)];
  return html`<div class="item wide" data-id="${encodeURIComponent(submission.id)}">
    ${controls(item, locale)}${studentHeading(result, submission)}
    ${doubts.length + notes.length > 0 && html`<section class="card problem"><ul>${doubts}${notes}</ul></section>`}
    ${others.length > 0 && html`<section class="card" id="alike" hidden><h2>${render(say.sameFinding, locale)}</h2><div class="names">${others}</div></section>`}
    <div class="evidence">${evidence}<div>${fix(submission, locale)}${rows(item, locale)}</div></div>
    <details><summary>${render(say.everything, locale)}</summary>${studentBody(submission, locale)}</details>
  </div>`.markup;
}

export function keyButton(key: string, label: Text, locale: Locale, attributes: Html): Html {
  return html`<button class="button" data-key="${key}" aria-keyshortcuts="${key}" ${attributes}><kbd>${key}</kbd> ${prose(label, locale)}</button>`;
}

function controls(item: QueueItem, locale: Locale): Html {
  const { submission, place, waiting, previous, next, alike, rows } = item;
  const button = (key: string, label: Text, attributes: Html): Html => keyButton(key, label, locale, attributes);
  const asks = (key: string, label: Text, check: string): Html => button(key, label, html`data-asks="${check}"`);
  const { rubric = [], score } = submission;
  const rubricItem = rubric.find(({ points }) => points === null) ?? rubric[0];
  const doubtful = checksOf(submission).find(({ review }) => review);
  return html`<div class="controls">
    <div class="keys">
      <b>${render(place > 0 ? say.place(place, waiting) : say.outside(waiting), locale)}</b>
      ${place > 0 && button("a", say.accept, html`data-decides="accept"`)}
      ${asks("p", say.points, doubtful?.id ?? "total")}
      ${rubricItem && score !== null && asks("r", say.rubric, `rubric.${rubricItem.id}`)}
      ${asks("l", say.late, "late")}${asks("c", say.comment, "comment")}
      ${rows.some(({ check }) => check === "total") && button("x", say.dropTotal, html`data-removes="total"`)}
      ${alike.length > 0 && button("e", say.everyone(alike.length + 1), html`id="everyone" aria-pressed="false"`)}
      ${button("u", say.undo, html`data-undoes`)}
      ${previous && button("k", say.previous, html`data-opens="${previous}"`)}
      ${next && button("j", say.next, html`data-opens="${next}"`)}
    </div>
    ${form(item, locale)}
  </div>`;
}

function form({ submission, checks, rows }: QueueItem, locale: Locale): Html {
  const { rubric = [], score, maxScore, lateness } = submission;
  const option = (check: string, title: string, points: number | null | undefined, label = say.amount): Html => {
    const reason = check === "comment" ? "" : (rows.find((row) => row.check === check)?.reason ?? "");
    return html`<option value="${check}" data-points="${typeof points === "number" ? figure(points) : ""}" data-reason="${reason}"
      data-labels="${render(label, locale)}|${render(check === "comment" ? say.commentText : say.reason, locale)}">${title}</option>`;
  };
  return html`<form hidden autocomplete="off">
    <label><span>${render(say.what, locale)}</span><select name="check">
      ${option("total", `${render(words.total, locale)} (${figure(maxScore)})`, score)}
      ${rubric.map(({ id, title, points, maxPoints }) => option(`rubric.${id}`, `${title} (${figure(maxPoints)})`, points ?? maxPoints))}
      ${option("late", render(say.late, locale), lateness?.percent ?? 0, say.percent)}
      ${option("comment", render(say.comment, locale), undefined)}
      ${checks.map(({ id, title, points, maxPoints }) => option(id, `${id}, ${fraction(points, maxPoints)}: ${title}`, points))}
    </select></label>
    <label><span></span><input name="points" inputmode="decimal" size="6" dir="ltr"></label>
    <label><span></span><input name="reason" maxlength="5000" dir="auto"></label>
    <button class="button">${render(say.save, locale)}</button><button class="button" type="reset">${render(say.cancel, locale)}</button>
  </form>`;
}

function source(submission: SubmissionResult, locale: Locale): Html {
  const files = markedSources(submission, locale);
  return html`<section class="card source"><h2>${render(say.source, locale)}</h2>
    ${files.length > 0 ? files : html`<p class="faint">${render(say.noSource, locale)}</p>`}</section>`;
}

function choiceCards({ submission, programs }: QueueItem, locale: Locale): Html[] {
  return programs.map((program, at) => {
    const attributes = html`data-decides="file" data-points="${encodeURIComponent(program.path)}"`;
    const label = say.pick(program.path);
    const pick =
      at < 9
        ? keyButton(String(at + 1), label, locale, attributes)
        : html`<button class="button" ${attributes}>${prose(label, locale)}</button>`;
    const isShown = submission.sources?.some(({ path }) => path === program.path);
    return html`<section class="card source">${pick}${!isShown && program.text !== "" && listing(program, locale)}</section>`;
  });
}

function game(submission: SubmissionResult, locale: Locale): Html {
  if (submission.problem) return problemCard(submission.problem, locale);
  const doubtful = checksOf(submission).filter(({ review }) => review);
  const shown = [...new Set([...doubtful, firstFailure(submission)?.check])].flatMap((check) => check ?? []);
  const games = shown.map(
    (
      check,
    ) => html`<h3>${prose(check.title, locale)} <b class="tag faint">${render(labels.checks[check.status], locale)}</b></h3>
      ${failure(check, locale)}`,
  );
  return html`<section class="card"><h2>${render(say.game, locale)}</h2>
    ${games.length > 0 ? games : html`<p class="faint">${render(say.noGame, locale)}</p>`}</section>`;
}

function fix(submission: SubmissionResult, locale: Locale): Content {
  if (fixOf(submission)) return fixCard(submission, locale);
  const hasFault = submission.status === "build-failed" || firstFailure(submission);
  return hasFault && html`<section class="card"><p class="faint">${render(labels.noFix, locale)}</p></section>`;
}

function rows({ rows }: QueueItem, locale: Locale): Content {
  const items = rows.map(
    ({
      check,
      points,
      reason,
    }) => html`<div class="row"><span><bdi dir="ltr">${check} ${points}</bdi><small>${usersText(reason)}</small></span>
      <button class="button" data-removes="${check}" data-reason="${encodeURIComponent(reason)}">${render(say.remove, locale)}</button></div>`,
  );
  return (
    items.length > 0 &&
    html`<section class="card" id="decided"><h2>${render(say.decided, locale)}</h2>${items}</section>`
  );
}
