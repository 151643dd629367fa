import type { Failure } from "../../../core/course/types.ts";
import type { Session } from "../../../core/dialogue/types.ts";
import { diffTranscript } from "../../../core/transcript/diff.ts";
import { wrongDrawing, wrongNumbers } from "./figures.ts";
import { type Game, inputsOf } from "./games.ts";
import { type KnownLines, strayLine } from "./known-lines.ts";
import { diagnoses, say } from "./messages.ts";
import { negatedLine } from "./negation.ts";

/** A failure, and the index of the turn in which it shows. */
export type Fault = Failure & { turn: number };

/** The first thing in a session that is not as the game has it. */
export function judge(game: Game, session: Session, known: KnownLines, strict: boolean): Fault | undefined {
  const inText = textFault(game, session, known, strict);
  const inEnding = breakdown(session) ?? endingFault(game, session);
  if (!inText || (inEnding && inEnding.turn < inText.turn)) return inEnding;
  if (!inEnding || inText.turn < inEnding.turn) return inText;
  // A program that stops short also leaves out text, and the stop is the better clue.
  return { expected: inText.expected, printed: inText.expected && inText.printed, ...inEnding };
}

/** What is wrong in any game. */
export function breakdown({ ending, turns, events }: Session): Fault | undefined {
  const turn = turns.length - 1;
  if (ending.kind === "crashed") return { turn, message: say.crashed(ending.reason) };
  if (ending.kind === "stuck") return { turn, message: say.stuck, diagnosis: diagnoses["endless-loop"] };
  if (ending.kind === "endless-output") return { turn, message: say.endless, diagnosis: diagnoses["endless-output"] };
  const event = events.find(({ kind }) => kind === "reads-past-line" || kind === "input-left-open");
  if (event?.kind === "reads-past-line") {
    return { turn: event.turn, message: say.readsOn, diagnosis: diagnoses["reads-past-line"] };
  }
  return event && { turn, message: say.neverEnds, diagnosis: diagnoses["input-left-open"] };
}

function textFault(game: Game, { turns }: Session, known: KnownLines, strict: boolean): Fault | undefined {
  const difference = diffTranscript(game.turns.slice(0, turns.length), turns, { strict });
  for (const [turn, { output }] of turns.slice(0, difference?.turn).entries()) {
    const expected = game.turns[turn]?.output ?? "";
    const printed = strayLine(expected, output, known);
    if (printed !== undefined) return { turn, message: say.strayLine, printed };
    const negated = negatedLine(expected, output);
    if (negated) return { turn, message: say.negated, ...negated };
    const mismatch = wrongNumbers(expected, output) ?? wrongDrawing(expected, output, known.symbols);
    if (mismatch) return { turn, message: say.wrongFigures, ...mismatch };
  }
  return difference;
}

function endingFault(game: Game, { ending, turns, errorOutput }: Session): Fault | undefined {
  const turn = turns.length - 1;
  if (ending.kind === "waiting") return game.waits ? undefined : { turn, message: say.stillWaiting };
  if (turns.length >= game.turns.length && !game.waits) return undefined;
  const unread = inputsOf(game)[turn];
  const isSilent = turn === 0 && turns[0]?.output.trim() === "";
  const message = isSilent ? say.didNothing : unread ? say.endedBefore(unread) : say.endedEarly;
  return { turn, message, toolOutput: errorOutput || undefined };
}
