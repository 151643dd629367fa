import type { GameRecord } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import { printable, printableLine } from "../../core/text/printable.ts";
import { words } from "../words.ts";
import { columns, expandTabs, fold, prose, widest, wrap } from "./layout.ts";
import { type Look, paint, type Tone } from "./look.ts";

const gutter = "  | ";
/** Starts the rest of a line that did not fit. */
const continued = "  : ";
const floodShown = 8;

/** The game as a terminal would show it, with what was typed marked as it is in transcript files. */
export function quoteGame({ turns, ending, isRun }: GameRecord, look: Look): string[] {
  const byTurn = turns.map(({ output, input }) => {
    const lines = printable(output).split("\n").map(expandTabs);
    const prompt = lines.pop() ?? "";
    const printed = lines.flatMap((line) => rowsOf(line, look));
    if (input === undefined) return prompt ? [...printed, ...rowsOf(prompt, look)] : printed;
    const typed = `[[${input === null ? "Ctrl-D" : printableLine(input)}]]`;
    const answered = rowsOf(prompt + typed, look).map((row) =>
      row.endsWith(typed) ? row.slice(0, -typed.length) + paint(typed, "typed", look) : row,
    );
    return [...printed, ...answered];
  });
  // The start of a flood shows what led to it. The rest would only push that off the screen.
  const flood = ending === "endless-output" ? byTurn.pop() : undefined;
  const rows = [...byTurn.flat(), ...(flood ? [...flood.slice(0, floodShown), paint("  ...", "faint", look)] : [])];
  const wasTyped = turns.some(({ input }) => input !== undefined);
  const [plain, withInput] = isRun ? [words.run, words.runWithInput] : [words.game, words.gameWithInput];
  const heading = rows.length === 0 ? words.silentGame : wasTyped ? withInput : plain;
  return [
    ...prose(render(heading, look.locale), look, { tone: "strong" }),
    ...cutMiddle(rows, 10, 16, look),
    ...prose(render(words.endings[ending], look.locale), look, { lead: "  " }),
  ];
}

/** A tool's own words. Its sentences are wrapped, and its quotations of the source stay whole above their carets. */
export function quoteTool(output: string, look: Look, keep = 16): string[] {
  const lines = printable(output).trimEnd().split("\n");
  const rows = lines.map((line, at) => {
    const isSource = /^\s/.test(line) || /^[\s~]*\^/.test(lines[at + 1] ?? "");
    const pieces = isSource ? [expandTabs(line)] : wrap(expandTabs(line), look.width - gutter.length);
    return pieces.map((piece, index) => ((index === 0 ? gutter : continued) + piece).trimEnd());
  });
  // A compiler says first what matters most, and Python says it last.
  const tail = lines.slice(-Math.ceil(keep / 3));
  // A compiler's quotation of the source means nothing without the message above it.
  const start = tail.findIndex((line) => !/^ *(\d+|\+\+\+)? \|/.test(line));
  return cutMiddle(rows, keep, start < 0 ? 0 : tail.length - start, look).flat();
}

/** The expected line above the printed one, in the same column. */
export function quoteDifference(expected: string | undefined, printed: string | undefined, look: Look): string[] {
  const labels = [render(words.expected, look.locale), render(words.printed, look.locale)] as const;
  const side = (label: string, line: string | undefined, tone: Tone): string[] => {
    if (line === undefined) return [];
    const text = printableLine(line) || render(words.nothing, look.locale);
    const lead = label + " ".repeat(widest(labels) - columns(label) + 1);
    // Beside a right-to-left label, a terminal would reorder the line's numbers and punctuation.
    if (look.locale === "en" && columns(lead + text) <= look.width) return [lead + paint(text, tone, look)];
    return [label, ...rowsOf(text, look).map((row) => paint(row, tone, look))];
  };
  return [...side(labels[0], expected, "good"), ...side(labels[1], printed, "bad")];
}

function rowsOf(line: string, look: Look): string[] {
  return fold(line, look.width - gutter.length).map((piece, index) =>
    index === 0 ? (gutter + piece).trimEnd() : continued + piece,
  );
}

function cutMiddle<Row>(rows: readonly Row[], first: number, last: number, look: Look): (Row | string)[] {
  const hidden = rows.length - first - last;
  if (hidden < 3) return [...rows];
  const gap = paint(`  ${render(words.linesLeftOut(hidden), look.locale)}`, "faint", look);
  return [...rows.slice(0, first), gap, ...rows.slice(rows.length - last)];
}
