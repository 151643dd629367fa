// Finds how a game goes on: whether it asks again, when it stops, and whether it can be won.
import { brokeDown, type Game, replyOf } from "../game/game.ts";
import { boundsOf } from "../game/world.ts";
import { fact, type Referee, seeded } from "../referee.ts";
import { claimsLoss } from "../words/claims.ts";
import type { Side } from "../words/direction.ts";
import { splitAtReport } from "../words/figures.ts";
import { asksForGuess } from "../words/questions.ts";
import { lastLineOf, linesOf, linesOnlyIn, shapeOf } from "../words/text.ts";
import { type Setup, usualSetup } from "./secret.ts";
import { answerOf, labelOf, play, sideOf, type Voice, voiceOf } from "./voice.ts";

export const LIMIT = 7;
export const MOST_WRONG_GUESSES = 30;
export const sides = ["low", "high"] as const;
/** Nearer than this, a guess may get "very close" in place of a side. */
const FAR = 6;

/** Wrong guesses on one side, best first: far from the secret, and with two digits, so that no other mistake shows. */
export function guessesOn(referee: Referee, { world, secret }: Setup, side: Side): number[] {
  const [first, last] = boundsOf(world);
  const step = side === "low" ? -1 : 1;
  const all = Array.from({ length: last - first + 1 }, (_, at) => secret + step * (at + 1));
  const inside = all.filter((guess) => guess >= first && guess <= last);
  const stride = [7, 11, 13, 17][seeded(referee, "stride", 0, 3)] ?? 7;
  const rank = (guess: number) =>
    (Math.abs(guess - secret) < FAR ? 1000 : 0) +
    (guess < 10 || guess > 99 ? 500 : 0) +
    ((guess * stride + seeded(referee, "start", 0, 100)) % 101);
  // A program with a range of its own, such as 1 to 10, may turn down the guesses that are far out.
  const isSmallRange = secret <= 10 && world.bounds === undefined;
  return inside.length === 0 ? all : isSmallRange ? inside : inside.toSorted((a, b) => rank(a) - rank(b));
}

/** Whether the program asks for another guess after this round, rather than ending or asking something else. */
export function asksAgain(voice: Voice, game: Game, round: number, usualEndings: readonly string[] = []): boolean {
  const isAnswered = game.rounds.length > round + 1;
  const isLeftOpen = game.session.events.some(({ kind }) => kind === "input-left-open");
  if (!isAnswered && (!game.wantsMore || isLeftOpen)) return false;
  if (isAnswered && (sideOf(voice, game, round + 1) || /low|high|correct/.test(labelOf(game, round + 1)))) return true;
  const last = lastLineOf(replyOf(game, round));
  const prompt = shapeOf(lastLineOf(game.prompt));
  return (
    asksForGuess(last) || (prompt !== "" && shapeOf(last).endsWith(prompt)) || usualEndings.includes(shapeOf(last))
  );
}

export interface Looping {
  /** For each side, a game with two wrong guesses on it, and whether the second was asked for. */
  trials: { side: Side; game: Game; goesOn: boolean }[];
  /** The sides on which a game can be kept going. */
  open: Side[];
  /** The shapes of the last lines before a further guess. */
  endings: string[];
}

export const loopingOf = fact(async (referee): Promise<Looping> => {
  const [voice, setup] = [await voiceOf(referee), await usualSetup(referee)];
  // With no secret to be found, any guess is as good as a wrong one.
  const played = setup ?? { world: voice.sample.world, secret: referee.rules.secret };
  const trials: Looping["trials"] = [];
  for (const side of voice.everyGuessWins || voice.sample.rounds.length === 0 ? [] : sides) {
    const guesses = guessesOn(referee, played, side);
    let game = await play(referee, played.world, [guesses[0] ?? 0, guesses[1] ?? guesses[0] ?? 0]);
    // One unlucky guess must not hide the whole side.
    if (brokeDown(game) && game.rounds.length < 2) game = await play(referee, played.world, guesses.slice(1, 3));
    const isSilentLoop =
      game.rounds.length > 1 &&
      game.wantsMore &&
      shapeOf(replyOf(game, 0)) === shapeOf(replyOf(game, 1)) &&
      setup !== undefined;
    trials.push({ side, game, goesOn: game.rounds.length > 0 && (asksAgain(voice, game, 0) || isSilentLoop) });
  }
  const going = trials.filter(({ goesOn }) => goesOn);
  return {
    trials,
    open: going.map(({ side }) => side),
    endings: going.map(({ game }) => shapeOf(lastLineOf(replyOf(game)))),
  };
});

/** Distinct wrong guesses that keep a game going, from both sides where both do. */
export async function wrongGuesses(referee: Referee, setup: Setup, count: number): Promise<number[]> {
  const { open } = await loopingOf(referee);
  const pools = (open.length > 0 ? open : sides).map((side) => guessesOn(referee, setup, side));
  const isFar = (guess: number) => Math.abs(guess - setup.secret) >= FAR || setup.secret <= 10;
  const mixed = Array.from({ length: count }, (_, at) => pools.flatMap((pool) => pool[at] ?? [])).flat();
  const ordered = [...mixed.filter(isFar), ...mixed.filter((guess) => !isFar(guess))];
  return Array.from({ length: count }, (_, at) => ordered[at % ordered.length] ?? 0);
}

const MOST_DETOURS = 3;

/** Plays these wrong guesses and then `last`. A guess that breaks the program by itself is swapped for another. */
export async function playAround(
  referee: Referee,
  setup: Setup,
  wrong: readonly number[],
  last: readonly (number | string)[] = [],
): Promise<Game> {
  const { open } = await loopingOf(referee);
  const spare = (await wrongGuesses(referee, setup, MOST_WRONG_GUESSES + 10)).filter((guess) => !wrong.includes(guess));
  const isOpen = (guess: number) => open.length === 0 || open.includes(guess < setup.secret ? "low" : "high");
  const guesses = wrong.map((guess) => (isOpen(guess) ? guess : (spare.shift() ?? guess)));
  for (let detours = 0; ; detours++) {
    const game = await play(referee, setup.world, [...guesses, ...last]);
    const at = game.rounds.length - 1;
    const suspect = guesses[at];
    if (!brokeDown(game) || suspect === undefined || open.length === 0 || detours === MOST_DETOURS) return game;
    if (!brokeDown(await play(referee, setup.world, [suspect]))) return game;
    guesses[at] = spare.shift() ?? suspect;
  }
}

export interface LostGame {
  game: Game;
  /** The number of wrong guesses that ended it. Undefined if it took all that were offered, or broke down. */
  limit: number | undefined;
  /** What it printed from the last wrong guess on. */
  ending: string;
}

export const loseIn = fact(async (referee, setup: Setup): Promise<LostGame> => {
  const [voice, { endings }] = [await voiceOf(referee), await loopingOf(referee)];
  const game = await playAround(referee, setup, await wrongGuesses(referee, setup, MOST_WRONG_GUESSES));
  const drewIn = (turn: number) => game.session.events.some((event) => event.kind === "draw" && event.turn === turn);
  const startsNewGame = ({ reply, turn }: Game["rounds"][number]) =>
    drewIn(turn) && claimsLoss(reply) && !claimsLoss(replyOf(game));
  const last = game.rounds.findIndex((round, at) => startsNewGame(round) || !asksAgain(voice, game, at, endings));
  const ending =
    last < 0
      ? ""
      : game.rounds
          .slice(last)
          .slice(0, game.rounds.length > last + 2 ? 1 : 2)
          .map(({ reply }) => reply)
          .join("\n");
  const crashesAtTheLimit = last === LIMIT - 1 && game.session.ending.kind === "crashed";
  const isBroken = brokeDown(game) && last === game.rounds.length - 1 && !claimsLoss(ending) && !crashesAtTheLimit;
  const hasLimit = last >= 0 && !isBroken && !voice.everyGuessWins;
  return { game, limit: hasLimit ? last + 1 : undefined, ending };
});

/** How many attempts a win can take: the program's own limit, or 1 if it does not loop. */
export async function attemptsAllowed(referee: Referee, setup: Setup): Promise<number> {
  if ((await loopingOf(referee)).open.length === 0) return 1;
  const { limit, game } = await loseIn(referee, setup);
  return limit ?? (brokeDown(game) ? Math.max(game.rounds.length - 1, 1) : MOST_WRONG_GUESSES);
}

export interface WonGame {
  game: Game;
  attempts: number;
  /** What it printed from the right guess on. */
  ending: string;
  /** Whether it treated the right guess as right, in words or by ending the game. */
  isWon: boolean;
}

export const winIn = fact(
  async (referee, setup: Setup, attempts: number): Promise<WonGame> =>
    wonGame(
      referee,
      await playAround(referee, setup, await wrongGuesses(referee, setup, attempts - 1), [setup.secret]),
    ),
);

export async function wonGame(referee: Referee, game: Game): Promise<WonGame> {
  const voice = await voiceOf(referee);
  const attempts = game.steps.length;
  const round = attempts - 1;
  const label = labelOf(game, round);
  const isReached = game.rounds.length === attempts;
  const isUnlikeMisses =
    label === "" && !sideOf(voice, game, round) && !claimsLoss(splitAtReport(answerOf(game, round)).answer);
  const isMarked = !game.wantsMore || (await newLines(referee, answerOf(game, round))).length > 0;
  let ending = replyOf(game, round);
  // A silent pause may stand between the win and its report.
  if (
    isReached &&
    game.wantsMore &&
    !asksAgain(voice, game, round, (await loopingOf(referee)).endings) &&
    label.includes("correct")
  ) {
    const further = await play(referee, game.world, [...game.steps, ""]);
    if (!further.wantsMore) ending += `\n${replyOf(further, attempts)}`;
  }
  return { game, attempts, ending, isWon: isReached && (label.includes("correct") || (isUnlikeMisses && isMarked)) };
}

/** The lines of a text that the program does not also print for an ordinary wrong guess. */
export async function newLines(referee: Referee, text: string): Promise<string[]> {
  const { trials } = await loopingOf(referee);
  return trials.length === 0 ? linesOf(text) : linesOnlyIn(text, ...trials.map(({ game }) => replyOf(game)));
}

/** A win in about this many attempts, short of the last one allowed, which has a check of its own. */
export async function ordinaryWin(referee: Referee, setup: Setup, attempts: number): Promise<WonGame> {
  const allowed = await attemptsAllowed(referee, setup);
  return winIn(referee, setup, Math.max(Math.min(attempts, allowed - 1), 1));
}
