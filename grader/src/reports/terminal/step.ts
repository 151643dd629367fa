import type { SourceFile } from "../../core/result/types.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";
import { printable, printableLine } from "../../core/text/printable.ts";
import type { Step, Trace } from "../../core/trace/trace.ts";
import { words } from "../words.ts";
import { columns, expandTabs, fold, page, prose } from "./layout.ts";
import { type Look, paint } from "./look.ts";
import { quoteSource } from "./source.ts";

export const say = phrases("steps", {
  step: (number: number, count: number, line: number, file: string) =>
    `Step ${number} of ${count}: line ${line} of ${file} runs next.`,
  variables: "Variables:",
  screen: "Screen:",
  cut: "The game goes on, but only this many steps are kept.",
});

/** One moment of a game, in about `height` rows. `at` runs one past the last step, where the game has ended. */
export function renderStep(
  trace: Trace,
  at: number,
  sources: readonly SourceFile[],
  look: Look,
  height: number,
): string {
  const { steps, ending, isCut } = trace;
  const step = steps[at] ?? (steps.at(-1) as Step);
  const strong = (text: Text): string[] => prose(render(text, look.locale), look, { tone: "strong" });
  const heading =
    at < steps.length
      ? say.step(at + 1, steps.length, step.line, printableLine(step.file))
      : isCut
        ? say.cut
        : words.endings[ending];
  const around = Math.max(1, Math.min(6, Math.floor((height - 10) / 3)));
  const top = [
    ...strong(heading),
    ...quoteSource(sources, step, look, around),
    ...variables(step, steps[at - 1], look),
    ...strong(say.screen),
  ];
  return page([[...top, ...screen(steps.slice(0, at), look).slice(-Math.max(2, height - top.length))]]);
}

/** Those that the last line changed are starred. */
function variables(step: Step, previous: Step | undefined, look: Look): string[] {
  const label = render(say.variables, look.locale);
  const rows = [paint(label, "strong", look)];
  let used = columns(label);
  for (const { name, value } of step.variables) {
    const isNew =
      previous !== undefined &&
      value !== undefined &&
      !previous.variables.some((each) => each.name === name && each.value === value);
    const text = printableLine(`${isNew ? "*" : ""}${name} = ${value ?? "?"}`);
    const fits = used + 2 + columns(text) <= look.width;
    rows.push(`${fits ? rows.pop() : ""}  ${paint(text, isNew ? "doubt" : undefined, look)}`);
    used = (fits ? used : 0) + 2 + columns(text);
  }
  return rows;
}

function screen(steps: readonly Step[], look: Look): string[] {
  const pieces = steps.flatMap((step) => step.screen).slice(-100);
  const text = pieces.map(({ text, isTyped }) => (isTyped ? `[[${text.trimEnd()}]]\n` : text)).join("");
  const lines = printable(text).replace(/\n$/, "").split("\n");
  return lines.flatMap((line) => fold(expandTabs(line), look.width - 4)).map((row) => `  | ${row}`.trimEnd());
}
