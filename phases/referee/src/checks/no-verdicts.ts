// What the verdict checks say of a program whose secret cannot be found.
import type { Outcome } from "@hilo/grader";
import { labelOf } from "../facts/replies.ts";
import { play, voiceOf } from "../facts/voice.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import type { Side } from "../words/direction.ts";
import { blockedByNoSecret, breakdownOf, failIn } from "./evidence.ts";

/** With no secret found, there is either nothing to see or nothing that tells one guess from another. */
export async function noVerdicts(referee: Referee, side: Side | undefined): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  const blocker = await blockedByNoSecret(referee);
  const { blockers, secret } = referee.rules;
  if (blocker.status === "blocked" && blocker.by === blockers.reads && blockers.reads !== blockers.sides)
    return blocker;
  const game = await play(referee, sample.world, [{ low: 11, high: 99, right: secret }[side ?? "right"]]);
  if (game.rounds.length === 0)
    return breakdownOf(game) ?? failIn(game, undefined, seen.neverReads, diagnoses["never-reads"]);
  const label = labelOf(game, 0);
  const cause = label === "" ? "no-verdict" : label.includes("+") ? "several-verdicts" : undefined;
  return breakdownOf(game) ?? failIn(game, undefined, seen.sameAnswer, cause && diagnoses[cause]);
}
