import { structuredPatch } from "diff";
import { excerptOf } from "../../core/lines/excerpt.ts";
import type { SourceFile, SourceLine } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import { printable } from "../../core/text/printable.ts";
import type { Place } from "../places.ts";
import { words } from "../words.ts";
import { expandTabs, fold, prose } from "./layout.ts";
import { type Look, paint, type Tone } from "./look.ts";

/** A heading, and the line with a few around it. */
export function quotePlace(place: Place, sources: readonly SourceFile[], look: Look, around?: number): string[] {
  const rows = quoteSource(sources, place, look, around);
  const heading = render(place.heading, look.locale);
  return [...prose(rows.length > 0 ? heading : heading.replace(/:$/, "."), look, { tone: "strong" }), ...rows];
}

export function quoteSource(sources: readonly SourceFile[], at: SourceLine, look: Look, around?: number): string[] {
  const lines = excerptOf(sources, at, around);
  const width = String(lines.at(-1)?.number).length;
  return lines.flatMap(({ number, text }) => {
    const isIt = number === at.line;
    return row(`${isIt ? ">" : " "} ${String(number).padStart(width)}`, text, look, isIt ? "doubt" : undefined);
  });
}

const MOST_CHANGED_ROWS = 40;

/** The lines that differ, numbered as they are now. Empty where none do. */
export function quoteChanges(before: string, after: string, look: Look): string[] {
  const patch = structuredPatch("", "", before, after, "", "", {
    context: 1,
    stripTrailingCr: true,
    maxEditLength: 2000,
  });
  const width = String(after.split("\n").length).length;
  const rows = (patch?.hunks ?? []).flatMap(({ newStart, lines }, at) => {
    let number = newStart;
    const shown = lines.flatMap((line) => {
      const sign = line.charAt(0);
      if (sign === "\\") return [];
      const label = `${sign} ${(sign === "-" ? "" : String(number++)).padStart(width)}`;
      return row(label, line.slice(1, 300), look, sign === " " ? undefined : sign === "-" ? "bad" : "good");
    });
    return at === 0 ? shown : [paint("  ...", "faint", look), ...shown];
  });
  const hidden = rows.length - MOST_CHANGED_ROWS;
  return hidden < 3
    ? rows
    : [...rows.slice(0, MOST_CHANGED_ROWS), `  ${render(words.linesLeftOut(hidden), look.locale)}`];
}

function row(label: string, text: string, look: Look, tone: Tone | undefined): string[] {
  const code = expandTabs(printable(text).replace(/^\t+/, (tabs) => "    ".repeat(tabs.length)));
  return fold(code, look.width - label.length - 5).map((piece, at) =>
    paint(`  ${at === 0 ? `${label} |` : `${" ".repeat(label.length)} :`} ${piece}`.trimEnd(), tone, look),
  );
}
