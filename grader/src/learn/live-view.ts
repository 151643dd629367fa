import type { Text } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { columns, prose } from "../reports/terminal/layout.ts";
import { type Look, paint } from "../reports/terminal/look.ts";
import { renderStep } from "../reports/terminal/step.ts";
import type { Assessment } from "./assess.ts";
import { type Coursework, type Position, shown, words } from "./coursework.ts";
import { phaseHeading, progressBar, renderFeedback, verdict } from "./feedback.ts";
import { say as feedback } from "./feedback-text.ts";
import type { Frame } from "./frame.ts";
import { hintsSeen, renderHints } from "./hints.ts";
import { keyHelp } from "./keys.ts";
import { lessonFor } from "./lesson.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderReference } from "./reference.ts";
import type { Stepping } from "./stepping.ts";

/** Everything that the live screen shows. */
export interface LiveState {
  position: Position;
  view: "lesson" | "feedback" | "hints" | "steps" | "reference";
  /** The latest answer. It stays on screen while the next is worked out. */
  found?: Assessment;
  /** The latest answer for a program that ran, so that a missing bracket does not empty the progress bar. */
  graded?: Assessment;
  /** About `found`. They come a moment after it. */
  warnings: string;
  isChecking: boolean;
  /** The line at fault in `found` is being looked for. */
  isLocating: boolean;
  stepping?: Stepping;
  /** Shown until the next key or save. */
  notices: readonly Text[];
}

export const say = phrases("liveView", {
  more: "more below: Space or arrow keys",
  back: "more above: arrow keys",
  locating: "Looking for the line ...",
  stepKeys: "Arrow keys: line by line. Space: to the next input. * marks what just changed.",
  noSteps: "There is no game to step through just now.",
  confirmUndo: "Press u again to replace your program with the last version that passed.",
  nothingToUndo: "There is no earlier passing version to put back.",
  undone: (folder: string) => `The passing version is back. What you had is kept in ${folder}`,
  notYet: "Not yet: this phase and those before it have to pass. Press h for a hint.",
  page: (address: string) => `Open this in your browser. It follows your saves:\n${address}`,
  pressEnter: "Press Enter to go back.",
  goodbye: (command: string) => `Your place is saved. To carry on, run: ${command}`,
});

export function frameOf(coursework: Coursework, state: LiveState, look: Look, height: number): Frame {
  const { position, found, isChecking, notices } = state;
  const status =
    found && !isChecking
      ? verdict(coursework, position, found)
      : { text: words(coursework, feedback.checking(shown(coursework, position.file))), tone: "faint" as const };
  const rule = (label = "") =>
    paint(`--${label}${"-".repeat(Math.max(0, look.width - 2 - columns(label)))}`, "faint", look);
  return {
    header: [
      `${progressBar(coursework, state.graded, look)}  ${paint(phaseHeading(coursework, position), "strong", look)}`,
      ...prose(status.text, look, { tone: status.tone }),
      rule(state.isLocating ? ` ${words(coursework, say.locating)} ` : ""),
    ],
    body: bodyOf(coursework, state, look, height),
    rule: ({ above, below }) => rule(above || below ? ` ${words(coursework, below ? say.more : say.back)} ` : ""),
    footer: [
      ...notices.flatMap((notice) => words(coursework, notice).split("\n")).map((line) => paint(line, "doubt", look)),
      ...(state.view === "steps" ? prose(words(coursework, say.stepKeys), look, { tone: "faint" }) : []),
      ...keyHelp(state.view === "lesson", look),
    ],
  };
}

function bodyOf(coursework: Coursework, state: LiveState, look: Look, height: number): string {
  const { position, view, found, warnings, stepping } = state;
  // The header names the phase already, and the task needs the room.
  if (view === "lesson") return renderMarkdown(lessonFor(coursework, position).replace(/^# .*(?=\s+\S)/, ""), look);
  if (!found) return "";
  if (view === "reference") return renderReference(coursework, found.result, look);
  if (view === "steps" && stepping)
    return renderStep(stepping.trace, stepping.at, found.result.sources ?? [], look, height);
  if (view === "hints") return renderHints(coursework, found, hintsSeen(coursework, found), look);
  return renderFeedback(coursework, position, found, look, { hasKeys: true, warnings });
}
