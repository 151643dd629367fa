import { excerptOf } from "../../core/lines/excerpt.ts";
import type { CheckResult, Problem, SourceFile } from "../../core/result/types.ts";
import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { isLedByWarning, type Place, placesOf, placesOfProblem } from "../places.ts";
import { words } from "../words.ts";
import { type Content, type Html, html } from "./html.ts";
import { codeLine, command, gameScreen, toolScreen } from "./listing.ts";
import { prose } from "./prose.ts";

/** What was seen, the game that shows it, and what to do about it. */
export function failure(check: CheckResult, locale: Locale, sources: readonly SourceFile[] = []): Html {
  const { game, replay } = check;
  const seen = check.message ?? (check.blockedBy && words.blockedBy(check.blockedBy));
  const reasons = [toolWords(check, locale), remark(words.cause, check.cause, locale)];
  return html`${[
    isLedByWarning(check) && reasons.toReversed(),
    seen && html`<p>${prose(seen, locale)}</p>`,
    placesOf(check).map((place) => excerpt(place, sources, locale)),
    game && gameScreen(game, locale),
    comparedLine(words.expected, check.expected, "good", locale),
    comparedLine(words.printed, check.printed, "bad", locale),
    !isLedByWarning(check) && reasons,
    remark(words.next, check.next, locale),
    replay && html`<p class="label">${render(words.replay, locale)}</p>${command(replay)}`,
  ]}`;
}

/** Why a submission could not be graded. */
export function problemCard(problem: Problem, locale: Locale, sources: readonly SourceFile[] = []): Html {
  const unnamed = (problem.candidates ?? []).filter((path) => !problem.message.includes(path));
  return html`<section class="card problem">
    <p><strong>${prose(problem.message, locale)}</strong></p>
    ${unnamed.map((path) => html`<pre class="line" dir="ltr">${printableLine(path)}</pre>`)}
    ${placesOfProblem(problem).map((place) => excerpt(place, sources, locale))}
    ${toolWords(problem, locale)}
  </section>`;
}

function excerpt(place: Place, sources: readonly SourceFile[], locale: Locale): Content {
  const lines = excerptOf(sources, place);
  const code = lines.map(({ number, text }) =>
    number === place.line
      ? html`<mark data-line="${number}">${codeLine(text)}\n</mark>`
      : html`<i data-line="${number}">${codeLine(text)}\n</i>`,
  );
  const figure = html`<figure class="listing" dir="ltr"><pre><code>${code}</code></pre></figure>`;
  return [html`<p><strong>${prose(place.heading, locale)}</strong></p>`, lines.length > 0 && figure];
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
