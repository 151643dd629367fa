// Plays one game along a route, and divides what was printed among its guesses.
import type { Session } from "@hilo/grader";
import { promptOf } from "../lexicon/phrases.ts";
import type { Secret } from "./confirm.ts";
import { experienceOf, keyOf, likelyMoves } from "./forecast.ts";
import { Player } from "./player.ts";
import { learnPrompt } from "./prompts.ts";
import { remembered } from "./remember.ts";
import { isBroken, replyIn } from "./reply.ts";
import type { Route } from "./route.ts";
import { LARGEST, Search } from "./search.ts";
import { answersOffer, type PlayingOptions, planOf, type Setup, type Step, spanOf } from "./setup.ts";

export interface Game {
  setup: Setup;
  steps: readonly Step[];
  options: PlayingOptions;
  session: Session;
  /** What was printed before each answer that led to the first guess, and then before that guess. */
  opening: string[];
  /** The guesses that were read, leaving out those of `setup.before`. */
  guesses: Guess[];
  /** Whether it was left at a prompt for a guess. */
  wantsGuess: boolean;
  /** The turn of the first question after the round was over. */
  offerTurn?: number;
}

export interface Guess {
  step: Step;
  /** The index of the turn that starts the reply. */
  turn: number;
  /** All that was printed until the next guess or the end. */
  reply: string;
}

/** A program whose every prompt is new would otherwise be studied for ever. */
const MOST_PROMPTS = 150;

export const brokeDown = ({ session }: Game): boolean => isBroken(session.ending.kind);

/** Plays a game, or returns the equal one that was already played. */
export function play(route: Route, setup: Setup, steps: readonly Step[], options: PlayingOptions = {}): Promise<Game> {
  return playOnce(route, inFull(route, setup), steps, options);
}

/** Starts a game that will probably be asked for, so that the program works while the referee does. */
export function foresee(route: Route, secret: Pick<Secret, "setup" | "value">, steps: readonly Step[]): void {
  const setup = inFull(route, secret.setup);
  experienceOf(route, setup).secrets.set(keyOf(setup), secret.value);
  if (!route.hasHung) start(route, route.prompts.size, setup, steps, {}).catch(() => {});
}

function inFull(route: Route, { draw, run = 0, level = route.level, bounds, before, redraws }: Setup): Setup {
  return { draw, run, level, bounds, before, redraws };
}

/** It is played with the prompts that are known now, and is of no use once another has been learnt. */
const start = remembered(
  async (route: Route, _promptsKnown: number, setup: Setup, steps: readonly Step[], options: PlayingOptions) => {
    const player = new Player({ ...route, prompts: new Map(route.prompts) }, setup, steps);
    const moving = Object.assign(player.move, { likelyMoves: likelyMoves(route, setup, steps) });
    return { player, session: await route.program.play(planOf(setup, options), moving) };
  },
);

const playOnce = remembered(async (route: Route, setup: Setup, steps: readonly Step[], options: PlayingOptions) => {
  for (;;) {
    const { player, session } = await start(route, route.prompts.size, setup, steps, options);
    if (player.stoppedAt !== "unknown" || route.prompts.size > MOST_PROMPTS)
      return noted(route, gameOf(setup, steps, options, session, player));
    const prompt = promptOf(session.turns.at(-1)?.output ?? "");
    const meaning = await learnPrompt(route, setup, steps, player, session);
    if (!route.prompts.has(prompt)) route.prompts.set(prompt, meaning);
  }
});

function noted(route: Route, game: Game): Game {
  const { setup, steps, session, guesses, offerTurn } = game;
  const experience = experienceOf(route, setup);
  route.hasHung ||= brokeDown(game) && session.ending.kind !== "crashed";
  const outputs = (from?: number, to?: number) => session.turns.slice(from, to).map(({ output }) => output);
  if (guesses[0]) experience.leadIn ??= outputs(0, guesses[0].turn);
  if (offerTurn === undefined || steps.some(answersOffer)) return game;
  const isCutShort = guesses.length < steps.length;
  if (isCutShort) experience.limit = Math.max(experience.limit ?? 0, guesses.length);
  experience[isCutShort ? "afterLoss" : "afterWin"] ??= outputs(guesses.at(-1)?.turn, -1);
  return game;
}

function gameOf(setup: Setup, steps: readonly Step[], options: PlayingOptions, session: Session, player: Player): Game {
  const { turns } = session;
  const guessTurns = player.roles.flatMap((role, turn) => (role === "guess" && turn + 1 < turns.length ? turn : []));
  const earlier = (setup.before ?? []).filter((step) => !answersOffer(step)).length;
  const own = guessTurns.slice(earlier);
  const previous = guessTurns[earlier - 1];
  const again = player.roles.indexOf("again", previous);
  const start = earlier === 0 ? 0 : previous === undefined ? turns.length : Math.max(again, previous) + 1;
  const outputs = turns.map(({ output }) => output);
  const guesses = own.map((turn, at) => ({
    step: steps.filter((step) => !answersOffer(step))[at] ?? "",
    turn: turn + 1,
    // The line end stands for the Enter key, which the terminal echoes.
    reply: outputs.slice(turn + 1, (own[at + 1] ?? turns.length) + 1).join("\n"),
  }));
  const from = (own.at(-1) ?? turns.length) + 1;
  const answered = player.roles.findIndex((role, turn) => turn >= from && (role === "leave" || role === "again"));
  return {
    setup,
    steps,
    options,
    session,
    opening: outputs.slice(start, (own[0] ?? turns.length) + 1),
    guesses,
    wantsGuess: player.stoppedAt === "guess",
    offerTurn: answered >= 0 ? answered : player.stoppedAt === "question" ? turns.length - 1 : undefined,
  };
}

/** Finds the secret that a guess meets after these ones. Undefined if no guess tells anything about it. */
export const secretIn = remembered(
  async (route: Route, setup: Setup, likely: number, earlier: readonly number[] = []): Promise<Secret | undefined> => {
    const { habits, known, rules } = route;
    const gameWith = (guess: number) => play(route, setup, [...earlier, guess]);
    if (!known || (await gameWith(likely)).guesses.length <= earlier.length) return undefined;
    const ask = async (guess: number) => {
      const { session, guesses, wantsGuess, offerTurn } = await gameWith(guess);
      const reply = replyIn(session, guesses[earlier.length]?.turn ?? session.turns.length);
      // The route knows more than the prompt's words: whether the round goes on.
      return route.loops ? { ...reply, tail: String(wantsGuess && offerTurn === undefined) } : reply;
    };
    const span = spanOf(rules, { level: route.level, ...setup });
    const search = new Search(ask, span, habits);
    const hasSides = habits.leanings.size > 0;
    const winner = await search.winner(likely, LARGEST, !hasSides);
    if (winner !== undefined) return { value: winner, certainty: "won", setup };
    const estimate = search.estimate(likely);
    // One wrong hint can lead the search astray, so a surprising estimate is checked with no trust in the hints.
    const isSurprising = known.certainty === "won" && hasSides && estimate?.value !== likely;
    const value = isSurprising
      ? await new Search(ask, span, { ...habits, leanings: new Map() }).winner(known.value, span[1] + 1, false)
      : undefined;
    return value === undefined ? estimate && { ...estimate, setup } : { value, certainty: "won", setup };
  },
);
