// Chooses the worlds to play in: one with the transcripts' secret, and one that `--seed` picks.

import { boundsOf, drawFor, type World } from "../game/world.ts";
import { fact, type Referee, seeded } from "../referee.ts";
import { labelOf } from "./replies.ts";
import { secretIn } from "./secret.ts";
import { play, voiceOf } from "./voice.ts";

/** A world, and the secret that the program holds in it. */
export interface Setup {
  world: World;
  secret: number;
}

const MOST_TRIES = 8;

/** A world with this secret if the program can be steered to it, or else one whose secret has room on both sides. */
export const setupFor = fact(async (referee, wanted: number, base: Omit<World, "draw">): Promise<Setup | undefined> => {
  const [first, last] = boundsOf(base);
  const find = async (world: World, likely: number): Promise<Setup | undefined> => {
    const secret = await secretIn(referee, world, likely);
    return secret && secret.certainty !== "beyond" ? { world, secret: secret.value } : undefined;
  };
  const steered = await find({ ...base, draw: drawFor(wanted, base) }, wanted);
  if (steered?.secret === wanted) return steered;
  const shifted = steered && (await find({ ...base, draw: drawFor(2 * wanted - steered.secret, base) }, wanted));
  if (shifted?.secret === wanted) return shifted;
  if (!steered && !(await voiceOf(referee)).contrast) return undefined;
  const room = (setup: Setup | undefined) =>
    setup ? Math.min(setup.secret - first, last - setup.secret) : Number.NEGATIVE_INFINITY;
  let best = room(shifted) > room(steered) ? shifted : steered;
  for (let tries = 1; tries <= MOST_TRIES && room(best) < (last - first) / 7; tries++) {
    const draw = `${Math.ceil(((wanted * 7 + tries * 37) % 97) / tries) + 1}/100`;
    const other = await find({ ...base, draw, run: wanted * MOST_TRIES + tries }, best?.secret ?? wanted);
    if (room(other) > room(best)) best = other;
  }
  return best;
});

/** The game of the transcripts. A program that calls every guess right is played as if its draw had been steered. */
export async function usualSetup(referee: Referee): Promise<Setup | undefined> {
  const { secret } = referee.rules;
  if ((await voiceOf(referee)).everyGuessWins) return { world: { draw: drawFor(secret, {}) }, secret };
  return setupFor(referee, secret, {});
}

/** A game that `--seed` picks, so that nothing can be learnt by heart. Its secret is no number that a banner has. */
async function seededSetup(referee: Referee): Promise<Setup | undefined> {
  const usual = await usualSetup(referee);
  const wanted = 10 * seeded(referee, "tens", 2, 4) + seeded(referee, "units", 1, 9);
  if (!usual || (await voiceOf(referee)).everyGuessWins) return usual;
  // A secret that no draw moves is found again at once by trying it first.
  const world = { draw: drawFor(wanted, {}) };
  const isFixed =
    usual.secret !== referee.rules.secret &&
    labelOf(await play(referee, { ...world, run: wanted }, [usual.secret]), 0) === "correct";
  return isFixed ? usual : ((await setupFor(referee, wanted, {})) ?? usual);
}

/** The usual game and the seeded one, once each. Empty if the program's secret cannot be found. */
export async function bothSetups(referee: Referee): Promise<Setup[]> {
  const [usual, other] = [await usualSetup(referee), await seededSetup(referee)];
  if (!usual) return [];
  return other && other.secret !== usual.secret ? [usual, other] : [usual];
}
