// Before a copy is graded it plays a few of the program's own games. No course is asked what is right: an edit is only
// thought less likely for leaving a failing game as it was, or for upsetting others.
import type { Session } from "../dialogue/types.ts";
import { plain } from "../edits/wording.ts";
import type { CheckResult } from "../result/types.ts";
import { looksOf, type Replayed } from "./copies.ts";
import { type Example, missesIn } from "./examples.ts";
import type { Game } from "./recording.ts";
import type { Graded } from "./types.ts";

export interface Trial {
  game: Game;
  /** Worth a build for each edit, if it comes to that. */
  isNeeded?: boolean;
  /** How many steps of odds the edit loses. */
  doubt(replayed: Replayed): number;
}

export const RULED_OUT = Number.POSITIVE_INFINITY;
const FAILING_GAMES = 3;
const OTHER_GAMES = 3;

/** `failures` start with the one to be mended. */
export function trialsFor(
  { games, evidence }: Graded,
  failures: readonly CheckResult[],
  examples: readonly (readonly [Example, Game])[],
): Trial[] {
  const [target] = failures;
  const shown = failures.flatMap(({ id }) => evidence.get(id) ?? []);
  const failing = [...new Set(shown)].filter((game, at) => at === 0 || !game.plan.call).slice(0, FAILING_GAMES);
  const trials = failing.map((game) =>
    failingTrial(
      game,
      failures.filter(({ id }) => evidence.get(id) === game),
      target,
    ),
  );
  const others = varied(games.filter(({ plan }) => !shown.some((game) => game.plan === plan))).map(
    (game): Trial => ({
      game,
      doubt: (replayed) => harm(replayed) + (failing.length > 0 && isChanged(replayed) ? 0.25 : 0),
    }),
  );
  const missed = examples.filter(([example, game]) => missesIn(example, game.session) > 0);
  const met = examples.filter((each) => !missed.includes(each));
  // The games that turn most edits down come first. A call may need a build for each edit, so it comes last.
  return [
    ...trials.slice(0, 1),
    ...[...missed, ...met].map((each) => exampleTrial(each, missed.length)),
    ...trials.slice(1),
    ...others,
  ].toSorted((a, b) => Number(a.game.plan.call !== undefined) - Number(b.game.plan.call !== undefined));
}

function failingTrial(game: Game, checks: readonly CheckResult[], target: CheckResult | undefined): Trial {
  const isTarget = target !== undefined && checks.includes(target);
  const wanted = checks.flatMap(({ expected }) => (expected ? [squeezed(plain(expected))] : []));
  const needed = isTarget && target.kind === "wording" ? masked(mustAppear(target)) : "";
  return {
    game,
    isNeeded: isTarget,
    doubt(replayed) {
      const printed = squeezed(outputOf(replayed.session));
      if (!isChanged(replayed)) return isTarget ? RULED_OUT : 2;
      if (!masked(printed).includes(needed)) return RULED_OUT;
      const isStillMissing = wanted.some((line) => !printed.includes(line));
      return harm(replayed) + (breaks(replayed) ? 4 : 0) + (isStillMissing ? 2 : 0);
    },
  };
}

/** The expected line, up to just past where the printed one parts from it. Its end may be free. */
function mustAppear({ expected = "", printed = "" }: CheckResult): string {
  const [wanted, seen] = [squeezed(plain(expected)), squeezed(plain(printed))];
  let same = 0;
  while (same < wanted.length && wanted[same] === seen[same]) same++;
  return wanted.slice(0, Math.max(same + 1, 6));
}

/** A program may miss an example for good, so all such examples together weigh only so much. */
function exampleTrial([example, game]: readonly [Example, Game], missed: number): Trial {
  const before = missesIn(example, game.session);
  return {
    game,
    doubt(replayed) {
      const after = missesIn(example, replayed.session);
      if (after === 0) return harm(replayed);
      return harm(replayed) + (before === 0 ? 5 : (after < before ? 2.5 : after === before ? 4 : 5) / missed);
    },
  };
}

/** What a copy that was graded and turned down teaches: each of its failing games is wrong for any other copy too. */
export function trialsAfter(copy: Graded, failures: readonly CheckResult[]): Trial[] {
  const games = new Set(failures.flatMap(({ id }) => copy.evidence.get(id) ?? []));
  return [...games]
    .filter(({ plan }) => !plan.call)
    .slice(0, 2)
    .map((game) => ({ game, doubt: ({ session }) => (looksOf(session) === looksOf(game.session) ? 4 : 0) }));
}

export function isChanged({ session, unedited }: Replayed): boolean {
  const doings = ({ events }: Session): string =>
    JSON.stringify(events.map((event) => [event.kind, event.turn, "seed" in event && event.seed]));
  return looksOf(session) !== looksOf(unedited) || doings(session) !== doings(unedited);
}

/** The lines that were printed, with their numbers masked. */
export function shapesOf(session: Session): string[] {
  return session.turns.flatMap(({ output }) => masked(output).split("\n"));
}

function harm(replayed: Replayed): number {
  return breaks(replayed) && !isBroken(replayed.unedited) ? 6 : 0;
}

/** Once a copy has gone another way, a word that was meant for one question may be typed at another. */
function breaks({ session, unedited }: Replayed): boolean {
  const { turns } = session;
  const at = turns.findIndex(({ output }, turn) => output !== unedited.turns[turn]?.output);
  const isMisled = at >= 0 && turns.slice(at).some(({ input }) => /\p{L}/u.test(input ?? ""));
  return isBroken(session) && !isMisled;
}

const isBroken = ({ ending }: Session): boolean => ending.kind !== "finished" && ending.kind !== "waiting";
const outputOf = ({ turns }: Session): string => turns.map(({ output }) => output).join("\n");
const squeezed = (text: string): string => text.replace(/\s/g, "").toLowerCase();
const masked = (text: string): string => text.replace(/-?\d[\d.,]*/g, "0");

/** A few ordinary games that between them show the most kinds of line. */
function varied(games: readonly Game[]): Game[] {
  const isOrdinary = ({ plan, moves }: Game): boolean =>
    !plan.call && !plan.freshProcess && !plan.expectsRunaway && moves.every(({ kind }) => kind !== "end-of-input");
  // Games that are played at once end in any order, and the choice must not depend on that.
  const pool = games
    .filter(isOrdinary)
    .map((game) => ({
      game,
      key: JSON.stringify([{ ...game.plan, files: undefined }, game.moves]),
    }))
    .toSorted((a, b) => a.key.length - b.key.length || (a.key < b.key ? -1 : 1))
    .map(({ game }) => ({
      game,
      traits: new Set([
        ...shapesOf(game.session),
        ...game.session.turns.slice(0, 1).map(({ input }) => `first ${input}`),
        `ends ${game.session.ending.kind}`,
      ]),
    }));
  const seen = new Set<string>();
  const chosen: Game[] = [];
  while (chosen.length < OTHER_GAMES && pool.length > 0) {
    const news = pool.map(({ traits }) => [...traits].filter((trait) => !seen.has(trait)).length);
    const [best] = pool.splice(news.lastIndexOf(Math.max(...news)), 1);
    if (!best) break;
    chosen.push(best.game);
    for (const trait of best.traits) seen.add(trait);
  }
  return chosen;
}
