import type { Outcome } from "@hilo/grader";
import { verdictOf } from "../facts/replies.ts";
import { bothSetups, type Setup } from "../facts/setups.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { ordinaryWin } from "../facts/winning.ts";
import type { Game } from "../game/game.ts";
import { drawFor } from "../game/world.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { failIn, firstProblem } from "./evidence.ts";
import { whyNoLongGame } from "./limit.ts";

export async function keepsItsSecret(referee: Referee): Promise<Outcome> {
  return (
    (await whyNoLongGame(referee)) ??
    firstProblem(await bothSetups(referee), async (setup) => {
      const { game: steady } = await ordinaryWin(referee, setup, 4);
      // The first guess keeps the draw, since a secret may be drawn after it. Any later draw gives another number.
      const redraws = [setup.world.draw, drawFor(setup.secret > 50 ? 2 : 99, {})];
      const redrawn = await play(referee, { ...setup.world, redraws }, steady.steps);
      return firstProblem([redrawn, steady], (game) => changeOfSecret(referee, setup, game));
    })
  );
}

/** Finds a guess that is judged one way as the first of a game, and another way later on. */
async function changeOfSecret(referee: Referee, setup: Setup, game: Game): Promise<Outcome | undefined> {
  const voice = await voiceOf(referee);
  for (const [round, { guess }] of game.rounds.entries()) {
    const alone = await play(referee, setup.world, [guess]);
    const [first, later] = [verdictOf(voice, alone, 0), verdictOf(voice, game, round)];
    const missesNow = guess === setup.secret && game.wantsMore && !alone.wantsMore && later !== "correct";
    const isChanged = first && later ? first !== later : missesNow && game.world.redraws !== undefined;
    if (!isChanged) continue;
    const drawsAgain = game.session.events.some(
      ({ kind, turn }) => kind === "draw" && turn >= (game.rounds[1]?.turn ?? 0),
    );
    return failIn(
      game,
      setup,
      seen.secretChanged(setup.secret, Number(guess)),
      drawsAgain ? diagnoses["new-secret-each-guess"] : undefined,
    );
  }
  return undefined;
}
