import type { Session } from "../../../core/dialogue/types.ts";
import { callFault, raisesAsAsked, uncalled } from "./judge-call.ts";
import { fileFault } from "./judge-files.ts";
import { type Fault, type Standard, textFault } from "./judge-text.ts";
import { diagnoses, say } from "./messages.ts";
import type { Game, Trial } from "./types.ts";

export interface Judging extends Omit<Standard, "match"> {
  /** The program's. */
  language: string;
}

/** The first thing in a session that is not as the game has it. */
export function judge(game: Game & Trial, session: Session, judging: Judging): Fault | undefined {
  const turn = session.turns.length - 1;
  const notCalled = uncalled(game, session);
  if (notCalled) return { ...notCalled, turn };
  const { match, exitCode } = game.setup;
  // What follows a pause at the end is extra text, which only leniency lets by.
  const printed = match.output === "lenient" ? session.turns.slice(0, game.turns.length) : session.turns;
  const inText = textFault(game.turns, printed, { ...judging, match });
  const isBroken = !raisesAsAsked(game, session, judging.language) && breakdown(session);
  const inEnding = isBroken || endingFault(game, session);
  if (inEnding) {
    if (!inText || inEnding.turn < inText.turn) return inEnding;
    if (inText.turn < inEnding.turn) return inText;
    // A program that stops short also leaves out text, and the stop is the better clue.
    return { expected: inText.expected, printed: inText.expected && inText.printed, ...inEnding };
  }
  if (inText && inText.turn < turn) return inText;
  const inCall = game.call && !game.waits && callFault(game, game.call, session, judging.language);
  const inFiles = game.waits ? undefined : fileFault(game, session, match);
  // Text in the wrong place is better explained by the value or the file that it belongs in.
  const isExtraText = inText?.expected === undefined;
  const fault = inCall || (isExtraText ? (inFiles ?? inText) : inText);
  if (fault) return { turn, ...fault };
  const code = session.ending.kind === "finished" ? session.ending.code & 255 : exitCode;
  return exitCode === undefined || code === exitCode ? undefined : { turn, message: say.exitCode(code ?? 0, exitCode) };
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

function endingFault(game: Game & Trial, { ending, turns, errorOutput }: Session): Fault | undefined {
  const turn = turns.length - 1;
  if (ending.kind === "waiting") return game.waits ? undefined : { turn, message: say.stillWaiting };
  if (turns.length >= game.turns.length && !game.waits) return undefined;
  const unread = game.lines[turn];
  const isSilent = turn === 0 && turns[0]?.output.trim() === "";
  const message = isSilent ? say.didNothing : unread ? say.endedBefore(unread) : say.endedEarly;
  return { turn, message, toolOutput: errorOutput || undefined };
}
