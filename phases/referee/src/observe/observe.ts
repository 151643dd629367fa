// Plays all the games that the judges need. They are played one after another, so that what is learnt never depends on timing.
import { type Game, play, secretIn } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { levels } from "../reach/setup.ts";
import { playScene } from "./grid.ts";
import type { Place } from "./place.ts";
import { lastOf, missesFor, playRound, type Round } from "./rounds.ts";
import type { Scene } from "./scene.ts";

export interface Observed {
  route: Route;
  /** A game with one wrong guess, which every program has. */
  sample: Game;
  /** The first round at the usual level. */
  home: Scene;
  /** The first round at each level that can be played, starting with `home`. */
  scenes: Scene[];
  /** A won round and a lost one, each with the round that follows if the player wants another. */
  replays: Replay[];
  /** Rounds beside their twins with a slower player. */
  paces: [usual: Round, slow: Round][];
}

export interface Replay {
  first: Round;
  isWon: boolean;
  /** The game as far as the first prompt of the next round. */
  accepted: Game;
  /** Absent if no further round judges a guess. */
  scene?: Scene;
}

/** The probes give a player four seconds for each line in a run above this. */
const SLOW_RUNS = 1_000_000;

/** A share of the range, from a fifth to a half, that is fixed by `--seed`. */
function shareOf(seed: number): number {
  const hash = Math.imul(seed ^ 0x811c9dc5, 0x9e3779b1);
  return 0.2 + (((hash ^ (hash >>> 15)) >>> 0) % 290) / 1000;
}

export async function observe(route: Route, seed: number): Promise<Observed> {
  const share = shareOf(seed);
  const home = (await playScene(route, { level: route.level }, share)) as Scene;
  const sample = home.short[0]?.game ?? (await play(route, home.secret.setup, [home.secret.value + 1]));
  const scenes = [home];
  for (const level of route.menu && route.known ? levels.filter((each) => each !== route.level) : []) {
    const scene = await playScene(route, { level }, share);
    if (scene) scenes.push(scene);
  }
  const [won, lost] = [ordinaryWin(home), home.limit ? home.long[0] : undefined];
  const replays: Replay[] = [];
  for (const first of route.known ? [won, lost] : [])
    if (first) replays.push(await replayAfter(route, first, first === won, share));
  const second = replays[0]?.scene && ordinaryWin(replays[0].scene);
  if (second) replays.push(await replayAfter(route, second, true, share));

  const paces: Observed["paces"] = [];
  const slow = await secretIn(
    route,
    { ...home.secret.setup, run: SLOW_RUNS + 1 + (home.secret.setup.run ?? 0) },
    home.secret.value,
  );
  for (const usual of [won, lost]) {
    if (!usual || !slow) continue;
    const misses = missesFor(slow.value, usual.attempts.length - Number(usual === won), "low", home);
    const steps =
      slow.value === usual.secret.value
        ? usual.attempts.map(({ guess }) => guess)
        : [...misses, ...(usual === won ? [slow.value] : [])];
    paces.push([usual, await playRound(route, slow, steps, home.span)]);
  }
  return { route, sample, home, scenes, replays, paces };
}

/** A win in about three attempts, short of the last one allowed, which has a rule of its own. */
export function ordinaryWin({ wins, secret, limit }: Scene): Round | undefined {
  const most = Math.max(Math.min(3, (limit ?? 4) - 1), 1);
  return wins.findLast(
    (round) => round.secret.setup === secret.setup && lastOf(round)?.side === "right" && round.attempts.length <= most,
  );
}

async function replayAfter(route: Route, first: Round, isWon: boolean, share: number): Promise<Replay> {
  const { setup } = first.secret;
  const steps = first.attempts.map(({ guess }) => guess);
  const accepted = first.game.offerTurn === undefined ? first.game : await play(route, setup, [...steps, "y"]);
  const place: Place = { level: route.level, after: { setup, steps } };
  const isPlayed = first.game.offerTurn !== undefined && accepted.wantsGuess;
  return { first, isWon, accepted, scene: isPlayed ? await playScene(route, place, share) : undefined };
}
