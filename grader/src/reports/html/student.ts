import { awaitsRubric, shownScore } from "../../core/result/marks.ts";
import { firstFailure, passed } from "../../core/result/summary.ts";
import type { CheckResult, PhaseResult, Result, SourceFile, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { clockTime, figure, fraction } from "../numbers.ts";
import { checksOf, costsPoints, isFreeAdvice, standing } from "../remarks.ts";
import { words } from "../words.ts";
import { instructorsCards } from "./decisions.ts";
import { failure, problemCard } from "./failure.ts";
import { type Content, type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { type LineRange, listing } from "./listing.ts";
import { prose } from "./prose.ts";

type Settings = Pick<Result, "course" | "locale" | "outOf">;

const tones = { passed: "good", optional: "faint", failed: "bad", pass: "good", fail: "bad" } as const;

export function studentHeading({ course, locale, outOf }: Settings, submission: SubmissionResult): Html {
  const { id, student, maxScore, scaledScore, late } = submission;
  const score = shownScore(submission);
  const scaled =
    score !== null && typeof scaledScore === "number" && outOf && words.scaled(fraction(scaledScore, outOf));
  const attempt = student?.submittedAt && labels.attempt(clockTime(student.submittedAt));
  const facts = [labels.course(course), attempt, scaled, late && words.late].flatMap((fact) => fact || []);
  return html`<header class="heading">
    <div>
      <h1><bdi>${printableLine(student?.name || id)}</bdi></h1>
      <p class="facts">${student?.name && student.name !== id && html`<span><bdi>${printableLine(id)}</bdi></span>`}
        ${facts.map((fact) => html`<span>${prose(fact, locale)}</span>`)}</p>
    </div>
    ${score !== null && html`<p class="score" dir="ltr">${figure(score)}<small> / ${figure(maxScore)}</small></p>`}
  </header>`;
}

/** All that a student may see of their own result. `phaseView` lets the class report leave out the passing checks. */
export function studentBody(submission: SubmissionResult, locale: Locale, phaseView = phaseWithChecks): Html {
  const { problem, phases, sources = [] } = submission;
  const failed = checksOf(submission).filter(({ status }) => status === "fail");
  const first = firstFailure(submission)?.check;
  const lost = checksOf(submission).filter(
    (check) => check === first || (check.status === "fail" && costsPoints(check)),
  );
  const card = <Item>(heading: Text, items: readonly Item[], view: (item: Item) => Html): Content =>
    items.length > 0 && html`<section class="card"><h2>${render(heading, locale)}</h2>${items.map(view)}</section>`;
  return html`${[
    verdict(submission, locale),
    instructorsCards(submission, locale),
    problem && problemCard(problem, locale, sources),
    card(labels.phases, phases, (phase) => phaseView(phase, locale)),
    card(labels.toFix, lost, (check) => foldedFailure(check, check === first, locale, sources)),
    card(labels.advice, failed.filter(isFreeAdvice), (check) => foldedFailure(check, false, locale, sources)),
    card(labels.program, markedSources(submission, locale), (source) => source),
  ]}`;
}

/** The program, with the lines of what is to be fixed first highlighted. */
export function markedSources(submission: SubmissionResult, locale: Locale): Html[] {
  const { problem, sources = [] } = submission;
  const places = problem ? [problem] : (firstFailure(submission)?.check.lines ?? []);
  const faultsIn = (path: string): LineRange[] =>
    places.flatMap(({ file, line }): LineRange[] => (line && file === path ? [[line, line]] : []));
  return sources.map((source) => listing(source, locale, faultsIn(source.path)));
}

export function verdict(submission: SubmissionResult, locale: Locale): Content {
  if (shownScore(submission) === null) return html`<p class="banner doubt">${render(words.noScore, locale)}</p>`;
  if (awaitsRubric(submission)) return html`<p class="banner doubt">${render(labels.soFar, locale)}</p>`;
  const sentence = submission.phases.every((phase) => phase.passed) ? words.allPassed : words.requiredPassed;
  const isPass = submission.phases.length > 0 && passed(submission);
  return isPass && html`<p class="banner good">${render(sentence, locale)}</p>`;
}

export function phaseLine(phase: PhaseResult, locale: Locale): Html {
  return html`<div class="row">${phaseCells(phase, locale)}</div>`;
}

/** A plain pass is left out, since every check of a large class would double its report. */
export function phaseWithFaults(phase: PhaseResult, locale: Locale): Html {
  const checks = phase.checks.filter(({ status, review, override }) => status !== "pass" || review || override);
  return html`${phaseLine(phase, locale)}${checks.map((check) => checkLine(check, locale))}`;
}

function phaseWithChecks(phase: PhaseResult, locale: Locale): Html {
  return html`<details><summary class="row">${phaseCells(phase, locale)}</summary>
    ${phase.checks.map((check) => checkLine(check, locale))}</details>`;
}

function phaseCells(phase: PhaseResult, locale: Locale): Html {
  const state = standing(phase);
  return html`<span>${phase.number}. ${prose(phase.title, locale)}</span>
    <b class="tag ${tones[state]}">${render(labels.standings[state], locale)}</b>${points(phase.score, phase.maxScore)}`;
}

function checkLine(check: CheckResult, locale: Locale): Html {
  const { status, blockedBy, review, message } = check;
  const tone = status === "pass" || status === "fail" ? tones[status] : "faint";
  const remarks = [
    status !== "fail" && (message ?? (blockedBy && words.blockedBy(blockedBy))),
    review && labels.unsure,
  ];
  return html`<div class="row check">
    <span>${prose(check.title, locale)} <code dir="ltr">${check.id}</code>
      ${remarks.map((remark) => remark && html`<small>${prose(remark, locale)}</small>`)}</span>
    <b class="tag ${tone}">${render(labels.checks[status], locale)}</b>${points(check.points, check.maxPoints)}</div>`;
}

function foldedFailure(check: CheckResult, isFirst: boolean, locale: Locale, sources: readonly SourceFile[]): Html {
  return html`<details class="failure"${isFirst && html` open`}>
    <summary class="row"><span>${prose(check.title, locale)} <code dir="ltr">${check.id}</code></span>
      ${isFirst && html`<b class="tag doubt">${render(labels.fixFirst, locale)}</b>`}${points(check.points, check.maxPoints)}</summary>
    <div>${failure(check, locale, sources)}</div></details>`;
}

function points(score: number, maximum: number): Html {
  return html`<i>${maximum > 0 && fraction(score, maximum)}</i>`;
}
