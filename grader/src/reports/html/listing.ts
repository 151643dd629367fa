import type { GameRecord, SourceFile } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { words } from "../words.ts";
import { type Content, type Html, html } from "./html.ts";
import { labels } from "./labels.ts";

export type LineRange = readonly [first: number, last: number];

const sourceLinesShown = 2000;
const lineWidthShown = 1000;
const shortCommand = 50;
const rightToLeftWords =
  /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ \d.,:!?]+[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*)/;

/** A student's file with its lines numbered, and some of them highlighted. */
export function listing({ path, text }: SourceFile, locale: Locale, marked: readonly LineRange[] = []): Html {
  const all = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const lines = all.slice(0, sourceLinesShown).map(codeLine);
  const isMarked = (number: number): boolean => marked.some(([first, last]) => first <= number && number <= last);
  const code = lines.map((line, at) => (isMarked(at + 1) ? html`<mark>${line}\n</mark>` : html`<i>${line}\n</i>`));
  return html`<figure class="listing" dir="ltr">
      <figcaption>${printableLine(path)}</figcaption>
      <pre><code>${code}</code></pre>
    </figure>
    ${lines.length < all.length && html`<p class="faint">${render(words.linesLeftOut(all.length - lines.length), locale)}</p>`}`;
}

/** Between two words of a right-to-left script, a browser would draw `<` as `>`, so each such word stands apart. */
export function codeLine(line: string): Content {
  return shorten(line)
    .split(rightToLeftWords)
    .map((piece, at) => (at % 2 ? html`<bdi>${piece}</bdi>` : piece));
}

/** A short command stays on one line. A long one wraps between its words, never after the hyphens of a flag. */
export function command(line: string): Html {
  if (line.length <= shortCommand) return html`<pre class="screen command" dir="ltr">${line}</pre>`;
  const pieces = line.split(/( +)/).map((piece, at) => (at % 2 ? piece : html`<span>${piece}</span>`));
  return html`<pre class="line command" dir="ltr">${pieces}</pre>`;
}

/** The game as a terminal would show it. */
export function gameScreen({ turns, ending, isRun }: GameRecord, locale: Locale): Html {
  const rows = turns.flatMap(({ output, input }): Content[] => {
    const lines = output.split(/\r?\n/).map(shorten);
    const prompt = lines.pop();
    if (input === undefined) return prompt ? [...lines, prompt] : lines;
    return [...lines, html`${prompt}<kbd>${input === null ? "Ctrl-D" : printableLine(input)}</kbd>`];
  });
  const wasTyped = turns.some(({ input }) => input !== undefined);
  const heading = rows.length === 0 ? words.silentGame : isRun ? words.run : wasTyped ? labels.game : words.game;
  return html`<p class="label">${render(heading, locale)}</p>
    ${rows.length > 0 && screen(rows, "game", locale)}
    <p class="faint">${render(words.endings[ending], locale)}</p>`;
}

/** A compiler's or an interpreter's own words. Lines do not wrap, so that carets stay under what they point at. */
export function toolScreen(output: string, locale: Locale): Html {
  return screen(output.trimEnd().split(/\r?\n/).map(codeLine), "tool", locale);
}

function screen(rows: readonly Content[], kind: "game" | "tool", locale: Locale): Html {
  const hidden = rows.length - 60;
  const gap = html`<bdi class="faint">${render(words.linesLeftOut(hidden), locale)}</bdi>`;
  const shown = hidden < 3 ? rows : [...rows.slice(0, 30), gap, ...rows.slice(-30)];
  return html`<pre class="screen ${kind}" dir="ltr" tabindex="0"><samp>${shown.map((row) => [row, "\n"])}</samp></pre>`;
}

function shorten(line: string): string {
  return line.length > lineWidthShown ? `${line.slice(0, lineWidthShown)}…` : line;
}
