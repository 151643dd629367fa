import { blocked, fail, pass } from "../../../core/course/outcomes.ts";
import type { CheckContext, Outcome } from "../../../core/course/types.ts";
import type { Session } from "../../../core/dialogue/types.ts";
import { evidenceOf, varies } from "./check-games.ts";
import { breakdown } from "./judge.ts";
import { diagnoses, say } from "./messages.ts";
import { drawEvents, playTrial } from "./play.ts";
import type { CheckedGame } from "./types.ts";

/** Steering hides a bad seed, so this looks at how the generator was seeded in the game with the most draws. */
export async function checkSeeded(
  { program }: CheckContext,
  games: readonly CheckedGame[],
  fixFirst: string,
): Promise<Outcome> {
  const game = games.reduce((most, other) => (other.rolls.length > most.rolls.length ? other : most));
  const play = (run: number) => playTrial(program, game, run);
  const session = await play(1);
  const evidence = evidenceOf({ game, rolls: game.rolls, session });

  const [draw] = drawEvents(session);
  if (!draw) {
    if (await varies(program, game, session)) return pass();
    const reachedTheEnd =
      !breakdown(session) && session.turns.length >= game.turns.length && session.turns.some(({ output }) => output);
    return reachedTheEnd ? fail(say.seeded.none, { diagnosis: diagnoses["not-random"], evidence }) : blocked(fixFirst);
  }
  // Steered draws would hide these two mistakes in a replay as well.
  if (drawEvents(await play(2))[0]?.seed === draw.seed) {
    return fail(say.seeded.constant, { diagnosis: diagnoses["constant-seed"] });
  }
  return reusesASeed(session) ? fail(say.seeded.again, { diagnosis: diagnoses["seeded-again"] }) : pass();
}

function reusesASeed({ events }: Session): boolean {
  const used = new Set<string>();
  let isFreshlySeeded = false;
  for (const event of events) {
    if (event.kind === "seed") isFreshlySeeded = true;
    if (event.kind !== "draw") continue;
    if (isFreshlySeeded && used.has(event.seed)) return true;
    used.add(event.seed);
    isFreshlySeeded = false;
  }
  return false;
}
