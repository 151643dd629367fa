import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import type { Step } from "../core/trace/trace.ts";
import type { Stepping } from "../learn/stepping.ts";
import { type Html, html } from "../reports/html/html.ts";
import { prose } from "../reports/html/prose.ts";
import { say as steps } from "../reports/terminal/step.ts";
import { words } from "../reports/words.ts";
import { button } from "./dom.ts";
import { say } from "./text.ts";

/** One moment of a game. The editor shows its line. */
export function stepView({ trace, at }: Stepping, locale: Locale): Html {
  const step = trace.steps[at] ?? (trace.steps.at(-1) as Step);
  const ending = trace.isCut ? steps.cut : words.endings[trace.ending];
  const heading = at < trace.steps.length ? steps.step(at + 1, trace.steps.length, step.line, step.file) : ending;
  const before = trace.steps[at - 1]?.variables;
  const variable = ({ name, value }: Step["variables"][number]): Html => {
    const isNew = before && value !== undefined && !before.some((each) => each.name === name && each.value === value);
    return html`<li class="${isNew && "changed"}"><code>${name} = ${value ?? "?"}</code></li>`;
  };
  const shown = trace.steps
    .slice(0, at)
    .flatMap(({ screen }) => screen)
    .slice(-100);
  const move = (value: string, label: Text, look = "") => button("step", render(label, locale), { value, look });
  return html`<div class="verdict faint"><h2 role="status">${prose(heading, locale)}</h2>
      <div class="actions">${move("up", say.stepBack)}${move("down", say.stepOn, "primary")}${move("pageDown", say.stepToInput)}
      ${button("endSteps", render(say.close, locale))}</div></div>
    <p class="label">${render(steps.variables, locale)}</p><ul class="variables" dir="ltr">${step.variables.map(variable)}</ul>
    <p class="label">${render(steps.screen, locale)}</p>
    <pre class="screen game" dir="ltr"><samp>${shown.map(({ text, isTyped }) => (isTyped ? html`<kbd>${text.trimEnd()}</kbd>\n` : text))}</samp></pre>`;
}
