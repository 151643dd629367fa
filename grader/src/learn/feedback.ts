import type { Text } from "../core/text/catalogue.ts";
import { renderFailure, renderProblem } from "../reports/terminal/failure.ts";
import { page, prose } from "../reports/terminal/layout.ts";
import { type Look, paint, type Tone } from "../reports/terminal/look.ts";
import { quoteGame, quoteTool } from "../reports/terminal/quote.ts";
import type { Assessment } from "./assess.ts";
import { type Desk, type Position, shown, words } from "./desk.ts";
import { say } from "./feedback-text.ts";

/** The one thing to fix next, in full, or else what comes next. `hasKeys` is for the live screen. */
export function renderFeedback(
  desk: Desk,
  position: Position,
  { result, failure, advice, crash, lastPassing }: Assessment,
  look: Look,
  { hasKeys, warnings }: { hasKeys: boolean; warnings: string },
): string {
  const paragraph = (text: Text, tone?: Tone) => page([prose(words(desk, text), look, { tone })]);
  if (result.problem) {
    const kept = lastPassing ? `\n${paragraph(say.lastGood(shown(desk, lastPassing)))}` : "";
    return renderProblem(result.problem, look) + kept;
  }
  const check = failure?.check ?? crash ?? advice;
  // A game can be longer than the screen, so it comes after what to do about it.
  const explained = check && renderFailure({ ...check, game: undefined }, look);
  const isNews = warnings && warnings.trim() !== check?.toolOutput?.trim();
  const lead = failure
    ? [lastPassing && paragraph(say.lastPassing(failure.phase.number, shown(desk, lastPassing))), explained]
    : crash
      ? [paragraph(say.crashed)]
      : [
          ...whatNext(desk, position, hasKeys).map((text) => paragraph(text)),
          advice && paragraph(say.advice),
          explained,
        ];
  const parts = [
    ...lead,
    isNews && paragraph(say.warnings, "strong") + page([quoteTool(warnings, look, 9)]),
    check?.game && page([quoteGame(check.game, look)]),
  ];
  return parts.filter(Boolean).join("\n");
}

/** How things stand, in a sentence. */
export function verdict(desk: Desk, position: Position, found: Assessment): { text: string; tone: Tone } {
  const { result, failure, lastPassing } = found;
  const file = shown(desk, position.file);
  if (result.problem) return { text: words(desk, say.cannotRun(file)), tone: "bad" };
  if (found.crash) return { text: words(desk, say.passesButCrashes(position.number)), tone: "doubt" };
  if (!failure) return { text: words(desk, say.passes(position.number)), tone: "good" };
  const { phase, check } = failure;
  if (phase.number >= position.number) return { text: words(desk, say.toDo(file, check.title)), tone: "doubt" };
  return { text: words(desk, (lastPassing ? say.broken : say.behind)(phase.number, phase.title)), tone: "bad" };
}

export function phaseHeading(desk: Desk, { current, number }: Position): string {
  return words(desk, say.phase(number, desk.options.course.phases.length, words(desk, current.title)));
}

export function progressBar(desk: Desk, found: Assessment | undefined, look: Look): string {
  const count = desk.options.course.phases.length;
  const passed = found?.result.phases.filter((phase) => phase.passed).length ?? 0;
  const filled = Math.round((16 * passed) / count);
  const bar = paint("#".repeat(filled), "good", look) + "-".repeat(16 - filled);
  return `[${bar}] ${words(desk, say.passedCount(passed, count))}`;
}

function whatNext(desk: Desk, { number }: Position, hasKeys: boolean): Text[] {
  const { course, launcher } = desk.options;
  const ahead = course.phases.slice(number);
  if (!ahead[0]) return [say.finished(launcher)];
  return [
    hasKeys ? say.pressNext(words(desk, ahead[0].title)) : say.runNext(`${launcher} learn --phase ${number + 1}`),
    ...(ahead.every(({ optional }) => optional) ? [say.restOptional(launcher)] : []),
  ];
}
