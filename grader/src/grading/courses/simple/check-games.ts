import { fail, pass, passForReview } from "../../../core/course/outcomes.ts";
import type { CheckContext, Evidence, Outcome } from "../../../core/course/types.ts";
import type { Program, Session } from "../../../core/dialogue/types.ts";
import { withoutErrorLines } from "./error-stream.ts";
import { breakdown, type Judging, judge } from "./judge.ts";
import { type KnownLines, shapeOf } from "./known-lines.ts";
import { say } from "./messages.ts";
import { answering, drawEvents, planOf, playTrial, seenIn } from "./play.ts";
import { drawsOf, formatRolls } from "./rolls.ts";
import { shownTurns } from "./shown.ts";
import { type Attempt, type Attempter, firstMissHoweverDrawn, type Miss } from "./steering.ts";
import type { CheckedGame } from "./types.ts";
import { unsetVariable } from "./unset-variables.ts";

const runsToVary = 20;

/** Steers a program through each game of one list, and compares what it does. */
export async function checkGames(
  { program, strict }: Pick<CheckContext, "program" | "strict">,
  games: readonly CheckedGame[],
  known: KnownLines,
  isInterchangeable = false,
): Promise<Outcome> {
  const judging = { known, strict, language: program.source.language };
  let onErrorStream: Attempt | undefined;
  const attempt: Attempter = async (game, rolls, shift) => {
    const plan = planOf(game, drawsOf(rolls, shift));
    const session = await program.play(plan, answering(game.lines));
    const fault = judge(game, session, judging);
    if (fault && session.errorOutput && !strict) {
      const isAllThere = !judge(withoutErrorLines(game, session), session, judging);
      if (isAllThere && game.setup.match.output === "lenient") {
        onErrorStream = { game, rolls, session, fault: undefined };
        return onErrorStream;
      }
      if (isAllThere) return { game, rolls, session, fault: { ...fault, message: say.wrongStream } };
    }
    if (fault?.message !== say.stillWaiting) return { game, rolls, session, fault };
    // It may only be pausing before its window closes, in which case Enter ends it.
    const paused = await program.play(plan, answering([...game.lines, ""]));
    const afterPause = judge(game, paused, judging);
    return {
      game,
      rolls,
      session,
      fault: afterPause && (paused.ending.kind === "finished" && game.writes ? afterPause : fault),
    };
  };
  const miss = await firstMissHoweverDrawn(games, attempt, program.code, isInterchangeable);
  if (miss) return verdictOn(program, miss, judging);
  return onErrorStream ? passForReview(say.onErrorStream, { session: onErrorStream.session }) : pass();
}

async function verdictOn(program: Program, miss: Miss, judging: Judging): Promise<Outcome> {
  const { game, session, fault } = miss;
  const evidence = evidenceOf(miss);
  const drewNothing = game.rolls.length > 0 && drawEvents(session).length === 0;
  if (!drewNothing || !(await varies(program, game, session))) {
    return fail(fault.message, { ...fault, ...(await unsetVariable(program, miss, judging)), evidence });
  }
  const printed = shapeOf(session.turns.map(({ output }) => output).join("\n"));
  const missing = [...judging.known.always].find(([shape]) => !printed.includes(shape));
  return missing ? fail(say.neverPrinted, { expected: missing[1], evidence }) : passForReview(say.unsteered, evidence);
}

export function evidenceOf({ game, rolls, session }: Omit<Attempt, "fault">): Evidence {
  const isAsRecorded = formatRolls(rolls) === formatRolls(game.rolls);
  const replay = ["--game", game.name, ...(isAsRecorded ? [] : ["--draws", formatRolls(rolls, ",")])];
  const isGame = game.input === undefined && !game.call && !game.setup.args && !game.setup.files;
  return {
    session,
    replay,
    ...(!(isGame && game.setup.exitCode === undefined) && { shown: shownTurns(game, session) }),
  };
}

/** Whether a program's output changes from run to run, as it does with a generator that cannot be steered. */
export async function varies(program: Program, game: CheckedGame, first: Session): Promise<boolean> {
  if (breakdown(first)) return false;
  for (let run = 2; run <= runsToVary; run++) {
    if (seenIn(await playTrial(program, game, run)) !== seenIn(first)) return true;
  }
  return false;
}
