// Finds the secret that a program holds by playing, since steering a draw only makes a secret likely.

import { brokeDown, type Game, replyOf } from "../game/game.ts";
import { boundsOf, type World } from "../game/world.ts";
import { fact, type Referee } from "../referee.ts";
import { claimsMiss, closenessIn } from "../words/claims.ts";
import { shapeOf } from "../words/text.ts";
import { labelOf, sideOf } from "./replies.ts";
import { play, voiceOf } from "./voice.ts";

export interface Secret {
  value: number;
  /** `assumed`: the program's answers fit this value and others. `beyond`: it lies here or further out. */
  certainty: "found" | "assumed" | "beyond";
  /** Why it is `beyond`: this guess is in the range but gets no verdict, or no guess is ever high enough. */
  obstacle?: "refused" | "always-low";
}

const LARGEST = 2 ** 31 - 1;
/** A hint such as "very close" gives no side, but only this near the secret. */
const NEAR = 10;
const MOST_REFUSALS = 8;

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
  const refused: number[] = [];
  for (let guess = likely; least <= most; ) {
    const game = await play(referee, world, [guess]);
    let side = sideOf(voice, game, 0);
    if (!side) {
      const near = await unsidedSecret(referee, world, game, least, most);
      if (near !== undefined) return { value: near, certainty: "found" };
      const middle = await middleOfCloseGuesses(referee, world, game);
      if (middle !== undefined) return { value: middle, certainty: "assumed" };
      const isCornered = guess < first ? most < first : guess > last && least > last;
      if (isCornered) return { value: guess < first ? most : least, certainty: "beyond" };
      if (game.rounds.length === 0 || refused.push(guess) > MOST_REFUSALS) return undefined;
      // It turned the guess down, so its own range ends sooner than ours.
      const isSecretFurtherIn =
        guess === first && sideOf(voice, await play(referee, world, [first + NEAR]), 0) === "low";
      side = guess < first || isSecretFurtherIn ? "low" : "high";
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
  if (least > LARGEST) return { value: LARGEST, certainty: "beyond", obstacle: "always-low" };
  if (refused.includes(least) && refused.length > 1) return { value: least, certainty: "beyond", obstacle: "refused" };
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

/** Where closeness is tested before equality, nothing wins, and the secret lies midway between the two sides. */
async function middleOfCloseGuesses(referee: Referee, world: World, game: Game): Promise<number | undefined> {
  const isClose = (each: Game) => labelOf(each, 0) === "" && closenessIn(replyOf(each)) !== "";
  if (!isClose(game)) return undefined;
  const guess = Number(game.steps[0]);
  const lastClose = async (step: number): Promise<number> => {
    let end = guess;
    while (Math.abs(end - guess) < 2 * NEAR && isClose(await play(referee, world, [end + step]))) end += step;
    return end;
  };
  const [low, high] = [await lastClose(-1), await lastClose(1)];
  const voice = await voiceOf(referee);
  const hasSide = async (each: number) => sideOf(voice, await play(referee, world, [each]), 0) !== undefined;
  return (await hasSide(low - 1)) && (await hasSide(high + 1)) ? Math.round((low + high) / 2) : undefined;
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
