import type { CheckResult, Problem } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { words } from "../words.ts";
import { type Content, type Html, html } from "./html.ts";
import { gameScreen, toolScreen } from "./listing.ts";
import { prose } from "./prose.ts";

/** What was seen, the game that shows it, and what to do about it. */
export function failure(check: CheckResult, locale: Locale): Html {
  const { game, replay } = check;
  const seen = check.message ?? (check.blockedBy && words.blockedBy(check.blockedBy));
  return html`${[
    seen && html`<p>${prose(seen, locale)}</p>`,
    game && gameScreen(game, locale),
    comparedLine(words.expected, check.expected, "good", locale),
    comparedLine(words.printed, check.printed, "bad", locale),
    toolWords(check, locale),
    remark(words.cause, check.cause, locale),
    remark(words.next, check.next, locale),
    replay && html`<p class="label">${render(words.replay, locale)}</p><pre class="line" dir="ltr">${replay}</pre>`,
  ]}`;
}

/** Why a submission could not be graded. */
export function problemCard(problem: Problem, locale: Locale): Html {
  const unnamed = (problem.candidates ?? []).filter((path) => !problem.message.includes(path));
  return html`<section class="card problem">
    <p><strong>${prose(problem.message, locale)}</strong></p>
    ${unnamed.map((path) => html`<pre class="line" dir="ltr">${printableLine(path)}</pre>`)}
    ${toolWords(problem, locale)}
  </section>`;
}

function toolWords({ toolOutput, explanation }: Pick<Problem, "toolOutput" | "explanation">, locale: Locale): Content {
  return [toolOutput && toolScreen(toolOutput, locale), remark(words.meaning, explanation, locale)];
}

function remark(label: Text, text: string | undefined, locale: Locale): Content {
  return text && html`<p><strong>${render(label, locale)}</strong> ${prose(text, locale)}</p>`;
}

function comparedLine(label: Text, line: string | undefined, tone: string, locale: Locale): Content {
  if (line === undefined) return undefined;
  return html`<p class="label">${render(label, locale)}</p>
    <pre class="line ${tone}" dir="ltr">${printableLine(line) || render(words.nothing, locale)}</pre>`;
}
