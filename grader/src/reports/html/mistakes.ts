import type { CheckResult, PhaseResult, SubmissionResult } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { costsPoints } from "../remarks.ts";
import { type Html, html } from "./html.ts";
import { labels } from "./labels.ts";
import { prose } from "./prose.ts";
import { type Entry, studentButton } from "./views.ts";

interface Mistake {
  id: string;
  /** Equal for those that are taught again together. */
  key: string;
  title: string;
  cause?: string;
}

const mistakesShown = 8;

export function mistakesCard(entries: readonly Entry[], locale: Locale): Html {
  const groups = new Map<string, Mistake & { makers: Set<Entry> }>();
  for (const entry of entries) {
    for (const mistake of mistakesOf(entry.submission, locale)) {
      const group = groups.get(mistake.key) ?? { ...mistake, makers: new Set() };
      groups.set(mistake.key, group);
      group.makers.add(entry);
    }
  }
  const commonest = [...groups.values()]
    .sort((a, b) => b.makers.size - a.makers.size || Number(!a.cause) - Number(!b.cause))
    .slice(0, mistakesShown);
  const items = commonest.map(
    ({ id, title, cause, makers }) => html`<details class="mistake">
      <summary class="row"><b class="tag bad count">${makers.size}</b>
        <span>${prose(cause ?? title, locale)}<small>${cause && prose(title, locale)} <code dir="ltr">${id}</code></small></span>
      </summary>
      <div class="names">${[...makers].map(studentButton)}</div>
    </details>`,
  );
  return html`<section class="card" id="mistakes"><h2>${render(labels.mistakes, locale)}</h2>
    <p class="faint">${render(items.length > 0 ? labels.mistakesNote : labels.noMistakes, locale)}</p>${items}
  </section>`;
}

/** A student who stopped at phase 3 fails every later check, and none of those is a mistake to teach again. */
export function mistakesOf({ status, problem, phases }: SubmissionResult, locale: Locale): Mistake[] {
  if (status === "build-failed" && problem) {
    const { diagnosis, message, explanation } = problem;
    return [{ id: diagnosis, key: explanation ?? diagnosis, title: message, cause: explanation }];
  }
  const lastPassed = phases.findLastIndex(({ passed }) => passed);
  const lastReached = Math.max(
    lastPassed + 1,
    phases.findLastIndex(({ score, maxScore }) => score * 2 > maxScore),
  );
  return phases
    .slice(0, lastReached + 1)
    .flatMap(failuresIn)
    .map(({ id, kind, diagnosis, title, cause }) => {
      // Every wording check has the same cause, so it is the check that says what to teach.
      const own = diagnosis && kind !== "wording" ? { id: diagnosis, cause } : { id };
      return { ...own, key: own.id, title: render(labels.failed(title), locale) };
    });
}

/** Where the behaviour is wrong, the words are wrong too, and that is no second mistake. */
function failuresIn({ checks }: PhaseResult): CheckResult[] {
  const failed = checks.filter((check) => check.status === "fail" && costsPoints(check));
  return failed.some(({ kind }) => kind === "behaviour") ? failed.filter(({ kind }) => kind !== "wording") : failed;
}
