// Finds the secret that a program holds by playing, since steering a draw only makes a secret likely.
import { brokeDown, type Game, replyOf } from "../game/game.ts";
import { boundsOf, drawFor, type World } from "../game/world.ts";
import { fact, type Referee, seeded } from "../referee.ts";
import { claimsMiss } from "../words/claims.ts";
import { shapeOf } from "../words/text.ts";
import { labelOf, play, sideOf, voiceOf } from "./voice.ts";

export interface Secret {
  value: number;
  /** `assumed`: the program's answers fit this value and others. `beyond`: it lies here or further out. */
  certainty: "found" | "assumed" | "beyond";
}

/** A world, and the secret that the program holds in it. */
export interface Setup {
  world: World;
  secret: number;
}

const LARGEST = 2 ** 31 - 1;
/** A hint such as "very close" gives no side, but only this near the secret. */
const NEAR = 10;

/** `likely` is tried first. Undefined if no guess tells anything about the secret. */
export const secretIn = fact(async (referee, world: World, likely: number): Promise<Secret | undefined> => {
  const voice = await voiceOf(referee);
  if (voice.sample.rounds.length === 0 || voice.everyGuessWins) return undefined;
  if (voice.contrast) return halve(referee, world, likely);
  return (await recites(referee)) ? undefined : tryEach(referee, world, likely);
});

/** Whether a transcript's guess gets a side that neither of its neighbours does: the reply was learnt by heart. */
const recites = fact(async (referee): Promise<boolean> => {
  const { world } = (await voiceOf(referee)).sample;
  const labelAt = async (guess: number) => labelOf(await play(referee, world, [guess]), 0);
  for (const guess of referee.scriptedGuesses.filter((each) => Math.abs(each - referee.rules.secret) > 1).slice(0, 3)) {
    const label = await labelAt(guess);
    const isSide = label === "low" || label === "high";
    if (isSide && (await labelAt(guess - 1)) !== label && (await labelAt(guess + 1)) !== label) return true;
  }
  return false;
});

async function halve(referee: Referee, world: World, likely: number): Promise<Secret | undefined> {
  const voice = await voiceOf(referee);
  const [first, last] = boundsOf(world);
  let [least, most] = [-LARGEST, LARGEST];
  let silences = 0;
  for (let guess = likely; least <= most; ) {
    const game = await play(referee, world, [guess]);
    let side = sideOf(voice, game, 0);
    if (!side) {
      const near = await unsidedSecret(referee, world, game, least, most);
      if (near !== undefined) return { value: near, certainty: "found" };
      const isCornered = guess < first ? most < first : guess > last && least > last;
      if (isCornered) return { value: guess < first ? most : least, certainty: "beyond" };
      if (game.rounds.length === 0 || ++silences > 8) return undefined;
      // It turned the guess down, so its own range ends sooner than ours.
      side = guess < first ? "low" : "high";
    }
    if (side === "low") least = guess + 1;
    else most = guess - 1;
    const edges = [likely - 1, likely + 1, first, last, first - 1, last + 1].filter(
      (each) => each >= least && each <= most,
    );
    const outward = least > last ? Math.min(least * 2, LARGEST) : most * 2 - 1;
    guess =
      edges[0] ??
      (most - least > LARGEST / 2 && outward >= least && outward <= most ? outward : Math.floor((least + most) / 2));
  }
  // Low turns to high with no win between: the program takes the right guess for a wrong one.
  return {
    value: [likely, first, last].find((each) => each === most || each === least) ?? least,
    certainty: "assumed",
  };
}

/** A reply that gives no side is a win, a "very close" or a refusal. Returns the secret if it is at or near this guess. */
async function unsidedSecret(
  referee: Referee,
  world: World,
  game: Game,
  least: number,
  most: number,
): Promise<number | undefined> {
  const guess = Number(game.steps[0]);
  if (labelOf(game, 0).includes("correct")) return guess;
  if (game.rounds.length === 0) return undefined;
  const voice = await voiceOf(referee);
  const [first, last] = boundsOf(world);
  const sideAt = async (each: number) => sideOf(voice, await play(referee, world, [each]), 0);
  const [below, above] = [await sideAt(guess - 1), await sideAt(guess + 1)];
  const isInside = guess >= first && guess <= last;
  if (
    (below === "low" || (isInside && guess === first && !below)) &&
    (above === "high" || (isInside && guess === last && !above))
  )
    return guess;
  if (!isInside || brokeDown(game)) return undefined;
  const games: Game[] = [];
  for (let each = Math.max(guess - NEAR, least, first); each <= Math.min(guess + NEAR, most, last); each++) {
    const near = await play(referee, world, [each]);
    if (labelOf(near, 0).includes("correct")) return each;
    if (!sideOf(voice, near, 0)) games.push(near);
  }
  const odd = oddOneOut(games);
  return odd && Number(odd.steps[0]);
}

/** For a program that gives no side: the guess that it answers unlike the others. */
async function tryEach(referee: Referee, world: World, likely: number): Promise<Secret | undefined> {
  const { sample } = await voiceOf(referee);
  const [first, last] = boundsOf(world);
  const judges = sample.wantsMore || labelOf(sample, 0) !== "" || claimsMiss(replyOf(sample));
  const isSteered = sample.session.events.some(({ kind }) => kind === "draw");
  const everyGuess = Array.from({ length: last - first + 3 }, (_, at) => first - 1 + at);
  const guesses = new Set([
    likely,
    likely - 1,
    likely + 1,
    ...(!brokeDown(sample) && (judges || !isSteered) ? everyGuess : []),
  ]);
  const games: Game[] = [];
  for (const guess of guesses) {
    const game = await play(referee, world, [guess]);
    if (labelOf(game, 0).includes("correct")) return { value: guess, certainty: "found" };
    if (guess >= first && guess <= last) games.push(game);
    if (games.length === 3 && oddOneOut(games) === games[0]) break;
  }
  const odd = oddOneOut(games);
  return odd && { value: Number(odd.steps[0]), certainty: "found" };
}

function oddOneOut(games: readonly Game[]): Game | undefined {
  const shapes = games.map((game) => `${game.wantsMore} ${game.session.ending.kind} ${shapeOf(replyOf(game))}`);
  const odd = games.filter((_, at) => shapes.indexOf(shapes[at] ?? "") === shapes.lastIndexOf(shapes[at] ?? ""));
  return games.length >= 3 && odd.length === 1 ? odd[0] : undefined;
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
export async function seededSetup(referee: Referee): Promise<Setup | undefined> {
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
