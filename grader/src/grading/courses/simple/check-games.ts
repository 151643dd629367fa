import { fail, pass, passForReview } from "../../../core/course/outcomes.ts";
import type { CheckContext, Outcome } from "../../../core/course/types.ts";
import type { Program, Session } from "../../../core/dialogue/types.ts";
import { otherMeanings, otherOrders } from "./draw-orders.ts";
import { withoutErrorLines } from "./error-stream.ts";
import { type Game, inputsOf, type SavedGame } from "./games.ts";
import { breakdown, type Fault, judge } from "./judge.ts";
import { type KnownLines, shapeOf } from "./known-lines.ts";
import { diagnoses, say } from "./messages.ts";
import { answering, drawEvents, playerOf } from "./play.ts";
import { drawsOf, formatRolls, type Roll } from "./rolls.ts";

interface Attempt {
  game: SavedGame;
  rolls: readonly Roll[];
  session: Session;
  fault: Fault | undefined;
}

type Miss = Attempt & { fault: Fault };

const runsToVary = 20;

/** Steers a program through each game of one list, and compares what it prints. */
export async function checkGames(
  { program, strict }: CheckContext,
  games: readonly SavedGame[],
  known: KnownLines,
  isInterchangeable = false,
): Promise<Outcome> {
  let onErrorStream: Session | undefined;
  async function attempt(game: SavedGame, rolls: readonly Roll[]): Promise<Attempt> {
    const plan = { draws: drawsOf(rolls), run: 1 };
    const session = await program.play(plan, playerOf(game));
    const fault = judge(game, session, known, strict);
    if (fault && session.errorOutput && !strict && !judge(withoutErrorLines(game, session), session, known, strict)) {
      onErrorStream = session;
      return { game, rolls, session, fault: undefined };
    }
    if (fault?.message !== say.stillWaiting) return { game, rolls, session, fault };
    // It may only be pausing before its window closes, in which case Enter ends it.
    const paused = await program.play(plan, answering([...inputsOf(game), ""]));
    return { game, rolls, session, fault: judge(game, paused, known, strict) && fault };
  }

  const asRecorded = new Map<SavedGame, Attempt>();
  async function firstMiss(reorder?: (typeof otherOrders)[number]): Promise<Miss | undefined> {
    for (const game of games) {
      const plain = asRecorded.get(game) ?? (await attempt(game, game.rolls));
      asRecorded.set(game, plain);
      const drawTurns = drawEvents(plain.session).map(({ turn }) => turn);
      const rolls = reorder?.(game.rolls, drawTurns) ?? game.rolls;
      const tried = formatRolls(rolls) === formatRolls(game.rolls) ? plain : await attempt(game, rolls);
      if (tried.fault) return { ...tried, fault: tried.fault };
    }
    return undefined;
  }

  // One order has to fit every game: a free choice in each would pass `a - b` where `abs(a - b)` is asked for.
  let miss = await firstMiss();
  for (const reorder of otherOrders) {
    if (!miss) break;
    const other = await firstMiss(reorder);
    const gain = other && (games.indexOf(other.game) - games.indexOf(miss.game) || other.fault.turn - miss.fault.turn);
    if (gain === undefined || gain > 0) miss = other;
  }
  for (const relabel of otherMeanings) {
    if (!miss) break;
    if (await firstMiss(relabel)) continue;
    miss = isInterchangeable
      ? undefined
      : { ...miss, fault: { ...miss.fault, diagnosis: diagnoses["outcomes-swapped"] } };
    break;
  }
  if (miss) return verdictOn(program, miss, known);
  return onErrorStream ? passForReview(say.onErrorStream, { session: onErrorStream }) : pass();
}

async function verdictOn(program: Program, { game, rolls, session, fault }: Miss, known: KnownLines): Promise<Outcome> {
  const replay = ["--game", game.name, ...(rolls === game.rolls ? [] : ["--draws", formatRolls(rolls, ",")])];
  const evidence = { session, replay };
  const drewNothing = game.rolls.length > 0 && drawEvents(session).length === 0;
  if (!drewNothing || !(await varies(program, game, session))) return fail(fault.message, { ...fault, evidence });
  const printed = shapeOf(session.turns.map(({ output }) => output).join("\n"));
  const missing = [...known.always].find(([shape]) => !printed.includes(shape));
  return missing ? fail(say.neverPrinted, { expected: missing[1], evidence }) : passForReview(say.unsteered, evidence);
}

/** Whether a program's output changes from run to run, as it does with a generator that cannot be steered. */
export async function varies(program: Program, game: Game, first: Session): Promise<boolean> {
  if (breakdown(first)) return false;
  for (let run = 2; run <= runsToVary; run++) {
    const { turns } = await program.play({ draws: drawsOf(game.rolls), run }, playerOf(game));
    if (JSON.stringify(turns) !== JSON.stringify(first.turns)) return true;
  }
  return false;
}
