import { shownScore } from "../../core/result/marks.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { render } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { figure } from "../numbers.ts";
import { nameOf, phasesOf, statusOf } from "../remarks.ts";
import { words } from "../words.ts";
import { cell, columns, fold, prose, widest } from "./layout.ts";
import { type Look, paint, type Tone } from "./look.ts";

interface Row {
  name: string;
  /** One for each phase, or the reason why there are none. */
  marks: { text: string; tone?: Tone }[] | string;
  totals: string[];
  tone?: Tone;
}

/** Students by phases, and the key to it. */
export function classTable(result: Result, look: Look): string[][] {
  if (result.submissions.length === 0) return [];
  const phases = phasesOf(result);
  const scaled = (text: string): string[] => (result.outOf ? [text] : []);
  const rows: Row[] = [
    {
      name: render(words.student, look.locale),
      marks: phases.map(({ number }) => ({ text: `${number} ` })),
      totals: [render(words.total, look.locale), ...scaled(render(words.mark, look.locale))],
      tone: "strong",
    },
    {
      name: render(words.outOf, look.locale),
      marks: phases.map(({ maxScore }) => ({ text: `${figure(maxScore)} ` })),
      totals: [shown(result.submissions[0]?.maxScore), ...scaled(shown(result.outOf))],
      tone: "faint",
    },
    ...result.submissions.map((submission) => ({
      name: nameOf(submission),
      marks: marksOf(submission, phases, look),
      totals: [shown(shownScore(submission)), ...scaled(shown(shownScore(submission) && submission.scaledScore))],
    })),
  ];
  // A no-break space keeps each number on the same line as its phase.
  const key = phases.map(({ number, id }) => `${number}\u00a0${printableLine(id)}`).join(", ");
  const legend = phases.length > 0 ? prose(`${key}\n${render(words.shortMark, look.locale)}`, look) : [];
  return [layOut(rows, look), legend.map((line) => line.replaceAll("\u00a0", " "))];
}

function marksOf(submission: SubmissionResult, phases: readonly { id: string }[], look: Look): Row["marks"] {
  if (submission.status !== "graded" || submission.phases.length === 0) {
    return render(statusOf(submission), look.locale);
  }
  return phases.map(({ id }) => {
    const phase = submission.phases.find((own) => own.id === id);
    if (!phase) return { text: "- " };
    return { text: figure(phase.score) + (phase.passed ? " " : "*"), tone: phase.passed ? "good" : "bad" };
  });
}

function shown(score: number | null | undefined): string {
  return typeof score === "number" ? figure(score) : "-";
}

function layOut(rows: readonly Row[], look: Look): string[] {
  const widthsOf = (table: string[][]): number[] =>
    (table[0] ?? []).map((_, index) => widest(table.map((texts) => texts[index] ?? "")) + 1);
  const markWidths = widthsOf(
    rows.flatMap(({ marks }) => (typeof marks === "string" ? [] : [marks.map(({ text }) => text)])),
  );
  const totalWidths = widthsOf(rows.map(({ totals }) => totals)).map((width) => width + 1);
  const reasons = rows.flatMap(({ marks }) => (typeof marks === "string" ? [` ${marks}`] : []));
  const marksWidth = Math.max(sum(markWidths), widest(reasons));
  const room = Math.max(8, look.width - marksWidth - sum(totalWidths) - 1);
  const nameWidth = Math.min(widest(rows.map(({ name }) => name)), room);
  const right = (text: string, width = 0): string => " ".repeat(width - columns(text)) + cell(text, 0);
  return rows.flatMap(({ name, marks, totals, tone }) => {
    const middle =
      typeof marks === "string"
        ? paint(cell(` ${marks}`, marksWidth), "doubt", look)
        : marks.map((mark, index) => paint(right(mark.text, markWidths[index]), mark.tone, look)).join("") +
          " ".repeat(marksWidth - sum(markWidths));
    const end = totals.map((total, index) => right(total, totalWidths[index])).join("");
    // A name is never shortened, as two long ones may differ only at the end.
    const [first = "", ...rest] = fold(name, nameWidth);
    const overflow = rest.length > 0 ? fold(rest.join(""), nameWidth - 2).map((piece) => `  ${piece}`) : [];
    return [paint(`${cell(first, nameWidth)} ${middle}${end}`, tone, look), ...overflow];
  });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
