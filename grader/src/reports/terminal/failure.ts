import type { CheckResult, Problem, SourceFile } from "../../core/result/types.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { printableLine } from "../../core/text/printable.ts";
import { isLedByWarning, placesOf, placesOfProblem } from "../places.ts";
import { words } from "../words.ts";
import { page, prose } from "./layout.ts";
import { type Look, paint } from "./look.ts";
import { quoteDifference, quoteGame, quoteTool } from "./quote.ts";
import { quotePlace } from "./source.ts";

/** One check in full: its title, its line, the game that shows it, and what to do about it. */
export function renderFailure(check: CheckResult, look: Look, sources: readonly SourceFile[] = []): string {
  const say = (text: Text): string => render(text, look.locale);
  const seen = check.message ?? (check.blockedBy && say(words.blockedBy(check.blockedBy)));
  const reasons = [...toolWords(check, look), section(words.cause, check.cause, look)];
  return page([
    prose(say(words.notYet(check.title, check.id)), look, { tone: "bad" }),
    ...(isLedByWarning(check) ? reasons.toReversed() : []),
    ...placesOf(check).map((place, at) => quotePlace(place, sources, look, at === 0 ? 2 : 0)),
    check.game ? quoteGame(check.game, look) : [],
    quoteDifference(check.expected, check.printed, look),
    section(words.seen, seen, look),
    ...(isLedByWarning(check) ? [] : reasons),
    section(words.next, check.next, look),
    // The command stays on one line, so that it can be copied.
    check.replay ? [paint(say(words.replay), "strong", look), `  ${printableLine(check.replay)}`] : [],
  ]);
}

/** Why a submission could not be graded. */
export function renderProblem(problem: Problem, look: Look, sources: readonly SourceFile[] = []): string {
  const unnamed = (problem.candidates ?? []).filter((path) => !problem.message.includes(path));
  return page([
    [
      ...prose(problem.message, look, { tone: "bad" }),
      ...unnamed.flatMap((path) => prose(printableLine(path), look, { lead: "  - " })),
    ],
    ...placesOfProblem(problem).map((place) => quotePlace(place, sources, look)),
    ...toolWords(problem, look),
  ]);
}

function toolWords({ toolOutput, explanation }: Pick<Problem, "toolOutput" | "explanation">, look: Look): string[][] {
  return [toolOutput ? quoteTool(toolOutput, look) : [], section(words.meaning, explanation, look)];
}

function section(heading: Text, body: string | undefined, look: Look): string[] {
  return body ? [paint(render(heading, look.locale), "strong", look), ...prose(body, look, { lead: "  " })] : [];
}
