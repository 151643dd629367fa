import type { Text } from "../core/text/catalogue.ts";
import { isLedByWarning } from "../reports/places.ts";
import { renderFailure, renderProblem } from "../reports/terminal/failure.ts";
import { page, prose } from "../reports/terminal/layout.ts";
import { type Look, paint, type Tone } from "../reports/terminal/look.ts";
import { quoteGame, quoteTool } from "../reports/terminal/quote.ts";
import { quoteChanges } from "../reports/terminal/source.ts";
import type { Assessment } from "./assess.ts";
import { type Coursework, type Position, shown, words } from "./coursework.ts";
import { say } from "./feedback-text.ts";
import { say as reference, referenceOf } from "./reference.ts";

/** The one thing to fix next, in full, or else what comes next. `hasKeys` is for the live screen. */
export function renderFeedback(
  coursework: Coursework,
  position: Position,
  { result, failure, advice, crash, lastPassing, changed = [] }: Assessment,
  look: Look,
  { hasKeys, warnings }: { hasKeys: boolean; warnings: string },
): string {
  const paragraph = (text: Text, tone?: Tone) => page([prose(words(coursework, text), look, { tone })]);
  const offer = hasKeys && changed.length > 0 ? paragraph(say.pressUndo) : "";
  if (result.problem) {
    const kept = lastPassing ? `\n${paragraph(say.lastGood(shown(coursework, lastPassing)))}` : "";
    return renderProblem(result.problem, look, result.sources) + kept + offer;
  }
  const check = failure?.check ?? crash ?? advice;
  // A game can be longer than the screen, so it comes after what to do about it.
  const explained = check && renderFailure({ ...check, game: undefined }, look, result.sources);
  const isNews = warnings && warnings.trim() !== check?.toolOutput?.trim() && !(check && isLedByWarning(check));
  const decoder = new TextDecoder();
  const changes = changed.map(({ path, before, now }) => [
    ...prose(words(coursework, say.changed(path)), look, { tone: "strong" }),
    ...quoteChanges(decoder.decode(before), decoder.decode(now), look),
  ]);
  const lead = failure
    ? [lastPassing && paragraph(say.lastPassing(shown(coursework, lastPassing))) + offer, explained, page(changes)]
    : crash
      ? [paragraph(say.crashed)]
      : [
          ...whatNext(coursework, position, hasKeys).map((text) => paragraph(text)),
          referenceOf(coursework, result, position.current) &&
            paragraph(hasKeys ? reference.pressCompare : reference.runCompare(coursework.options.launcher)),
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
export function verdict(coursework: Coursework, position: Position, found: Assessment): { text: string; tone: Tone } {
  const { result, failure, lastPassing } = found;
  const file = shown(coursework, position.file);
  if (result.problem) return { text: words(coursework, say.cannotRun(file)), tone: "bad" };
  if (found.crash) return { text: words(coursework, say.passesButCrashes(position.number)), tone: "doubt" };
  if (!failure) return { text: words(coursework, say.passes(position.number)), tone: "good" };
  const { phase, check } = failure;
  if (phase.number >= position.number) return { text: words(coursework, say.toDo(file, check.title)), tone: "doubt" };
  return { text: words(coursework, (lastPassing ? say.broken : say.behind)(phase.number, phase.title)), tone: "bad" };
}

export function phaseHeading(coursework: Coursework, { current, number }: Position): string {
  return words(
    coursework,
    say.phase(number, coursework.options.course.phases.length, words(coursework, current.title)),
  );
}

export function progressBar(coursework: Coursework, found: Assessment | undefined, look: Look): string {
  const count = coursework.options.course.phases.length;
  const passed = found?.result.phases.filter((phase) => phase.passed).length ?? 0;
  const filled = Math.round((16 * passed) / count);
  const bar = paint("#".repeat(filled), "good", look) + "-".repeat(16 - filled);
  return `[${bar}] ${words(coursework, say.passedCount(passed, count))}`;
}

function whatNext(coursework: Coursework, { number }: Position, hasKeys: boolean): Text[] {
  const { course, launcher } = coursework.options;
  const ahead = course.phases.slice(number);
  if (!ahead[0]) return [say.finished(launcher)];
  return [
    hasKeys ? say.pressNext(words(coursework, ahead[0].title)) : say.runNext(`${launcher} learn --phase ${number + 1}`),
    ...(ahead.every(({ optional }) => optional) ? [say.restOptional(launcher)] : []),
  ];
}
