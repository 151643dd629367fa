import type { CheckResult } from "../core/result/types.ts";
import { render } from "../core/text/catalogue.ts";
import type { Assessment } from "../learn/assess.ts";
import { verdict } from "../learn/feedback.ts";
import { say as feedback } from "../learn/feedback-text.ts";
import { hintsFor } from "../learn/hints.ts";
import { failure, problemCard } from "../reports/html/failure.ts";
import { type Content, type Html, html } from "../reports/html/html.ts";
import { hintItem } from "../reports/html/lesson-page.ts";
import { toolScreen } from "../reports/html/listing.ts";
import { markdown } from "../reports/html/markdown.ts";
import { prose } from "../reports/html/prose.ts";
import { isLedByWarning, placesOf, placesOfProblem } from "../reports/places.ts";
import { button, icon } from "./dom.ts";
import type { LineMark } from "./editor.ts";
import type { Student } from "./student.ts";
import { say } from "./text.ts";

export const checkInFocus = ({ failure, crash, advice }: Assessment): CheckResult | undefined =>
  failure?.check ?? crash ?? advice;

/** How things stand, and the one thing to do next. */
export function feedbackView(student: Student, found: Assessment, warnings: string): Html {
  const { locale } = student.place;
  const { problem, sources } = found.result;
  const check = checkInFocus(found);
  const { text, tone } = verdict(student.coursework(), student.position, found);
  const isPass = !problem && !found.failure && !found.crash;
  const isNews =
    !isPass &&
    check &&
    warnings.trim() !== "" &&
    warnings.trim() !== check.toolOutput?.trim() &&
    !isLedByWarning(check);
  const isElsewhere = found.failure && found.failure.phase.number < student.position.number;
  const details = [
    hints(student, found),
    problem && problemCard(problem, locale, sources),
    check && failure({ ...check, replay: undefined }, locale, sources),
  ];
  return html`<div class="verdict ${tone}"><h2>${isPass && icon("tick")}<span>${prose(text, locale)}</span></h2>
      <div class="actions">${isPass ? nextStep(student) : actions(student, found)}</div></div>
    ${found.crash && html`<p>${prose(feedback.crashed, locale)}</p>`}
    ${isPass && student.position.number === student.phases.length && html`<p>${render(say.finished, locale)}</p>`}
    ${isPass && check && html`<p class="label">${render(feedback.advice, locale)}</p>`}
    ${check && (isPass || isElsewhere) && html`<h3>${prose(check.title, locale)}</h3>`}
    ${isPass && check && html`<div class="actions">${actions(student, found)}</div>`}
    ${details}
    ${isNews && html`<p class="label">${render(feedback.warnings, locale)}</p>${toolScreen(warnings, locale)}`}`;
}

function nextStep({ phases, position, place: { locale } }: Student): Content {
  const ahead = phases.slice(position.number);
  const [next] = ahead;
  return [
    next &&
      button("phase", prose(say.nextPhase(render(next.title, locale)), locale), { value: next.id, look: "primary" }),
    ahead.every(({ optional }) => optional) &&
      button("handIn", [icon("download"), render(say.handIn, locale)], { look: next ? "" : "primary" }),
  ];
}

function actions(student: Student, found: Assessment): Content {
  const { locale, hints: seenCounts } = student.place;
  const { subject, all, example } = hintsFor(student.coursework(), found);
  const seen = seenCounts[subject] ?? 0;
  const check = checkInFocus(found);
  const line = linesOf(student, found)[0]?.line;
  const kept = student.work.versions().find(({ reason }) => reason === found.failure?.phase.number);
  return [
    found.result.problem?.diagnosis === "could-not-grade" && button("retry", render(say.tryAgain, locale)),
    seen < all.length && button("hint", [icon("hint"), render(seen === 0 ? say.hint : say.anotherHint, locale)]),
    seen === all.length && example && button("hint", [icon("hint"), render(say.example, locale)]),
    line !== undefined && button("line", render(say.goToLine(line), locale), { value: line }),
    check?.replayParts?.command === "play" && button("replay", [icon("play"), render(say.replay, locale)]),
    check && button("startSteps", [icon("step"), render(say.stepThrough, locale)]),
    kept &&
      button("restore", [icon("versions"), render(say.restorePassing(Number(kept.reason)), locale)], {
        value: kept.name,
      }),
  ];
}

function hints(student: Student, found: Assessment): Content {
  const { locale, hints: seenCounts } = student.place;
  const { subject, all, example } = hintsFor(student.coursework(), found);
  const item = (hint: string, at: number): Html =>
    html`<section class="hint" tabindex="-1"><h3>${icon("hint")}${render(feedback.hint(at + 1, all.length), locale)}</h3><ul>${hintItem(hint, locale)}</ul></section>`;
  const seen = seenCounts[subject] ?? 0;
  return [
    all.slice(0, seen).map(item),
    example && seen > all.length && html`<section class="hint" tabindex="-1">${markdown(example, locale)}</section>`,
  ];
}

function linesOf({ file: name, place: { locale } }: Student, found: Assessment): LineMark[] {
  const { problem } = found.result;
  const check = checkInFocus(found);
  const places = problem ? placesOfProblem(problem) : check ? placesOf(check) : [];
  const message = problem
    ? (problem.explanation ?? problem.toolOutput ?? problem.message)
    : (check?.cause ?? check?.message);
  const own = places.filter(({ file }) => file === name);
  return own.map(({ line, heading }) => ({ line, kind: "error", message: message ?? render(heading, locale) }));
}

/** The faulty line, and each that the compiler or type checker warns of. */
export function marksOf(student: Student, found: Assessment, warnings: string): LineMark[] {
  const warned = [...warnings.matchAll(/^(\S.*?)[:(](\d+)(?:[:,]\d+\)?)?: (?!note)(.*)/gm)]
    .filter(([, file]) => file === student.file)
    .map(([, , line, message = ""]): LineMark => ({ line: Number(line), kind: "warning", message }));
  return [...linesOf(student, found), ...warned];
}
