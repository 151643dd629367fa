import { fail, type Outcome, pass } from "@hilo/grader";
import { labelOf } from "../facts/replies.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { brokeDown } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { blockedByNoSecret, failIn } from "./evidence.ts";

export async function survives(referee: Referee, input: "abc" | "end"): Promise<Outcome> {
  const { sample, everyGuessWins } = await voiceOf(referee);
  if (sample.rounds.length === 0 || (brokeDown(sample) && labelOf(sample, 0) === "")) return blockedByNoSecret(referee);
  const game = await play(referee, sample.world, [input], { expectsRunaway: true });
  const diagnosis = diagnoses[input === "abc" ? "letters-not-handled" : "end-of-input-not-handled"];
  const message = input === "abc" ? seen.breaksOnLetters : seen.breaksOnEnd;
  if (brokeDown(game)) return failIn(game, undefined, message, diagnosis);
  const wins = input === "abc" && !everyGuessWins && labelOf(game, 0) === "correct";
  return wins ? failIn(game, undefined, seen.lettersWin, diagnosis) : pass();
}

export async function hasNoWarnings({ program }: Referee): Promise<Outcome> {
  const toolOutput = await program.warnings();
  return toolOutput === "" ? pass() : fail(seen.warnings, { toolOutput });
}
