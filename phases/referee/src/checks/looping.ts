import { blocked, type Diagnosis, fail, type Outcome, pass } from "@hilo/grader";
import { wrongGuesses } from "../facts/guesses.ts";
import { asksAgain, loopingOf } from "../facts/looping.ts";
import { loseIn } from "../facts/losing.ts";
import { labelOf } from "../facts/replies.ts";
import { bothSetups, usualSetup } from "../facts/setups.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { ordinaryWin } from "../facts/winning.ts";
import { brokeDown, type Game, replyOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { aftermathOf, blockedByNoSecret, breakdownOf, failIn, firstProblem } from "./evidence.ts";
import { oneSidedLoop, sourceOf } from "./slips.ts";

export async function asksAgainWhenWrong(referee: Referee): Promise<Outcome> {
  const { trials, open } = await loopingOf(referee);
  const setup = await usualSetup(referee);
  if (trials.length === 0 || (!setup && trials.every(({ game }) => brokeDown(game)))) return blockedByNoSecret(referee);
  // A side on which the program breaks before any verdict, or stops because it calls the guess right, is charged where
  // verdicts are marked.
  const isVerdictAtFault = (game: Game) =>
    labelOf(game, 0) === "" ? brokeDown(game) : labelOf(game, 0).includes("correct") && !oneSidedLoop(referee);
  const failed = trials.find(({ goesOn, game }) => !goesOn && !(open.length > 0 && isVerdictAtFault(game)));
  if (!failed) {
    const lost = setup && (await loseIn(referee, setup));
    const breaksLater =
      lost && lost.limit === undefined && lost.game.rounds.length < 7 && breakdownOf(lost.game, setup);
    return breaksLater || pass();
  }
  const { game } = failed;
  if (game.session.ending.kind === "endless-output")
    return failIn(game, setup, seen.endless(String(game.steps[0])), diagnoses["guess-read-outside-loop"]);
  const cause = open.length > 0 ? oneSidedLoop(referee) : whyItEnds(referee, game);
  return breakdownOf(game, setup) ?? failIn(game, setup, seen.endsAfterWrongGuess(Number(game.steps[0])), cause);
}

/** For a program that takes no second guess on either side. */
function whyItEnds(referee: Referee, game: Game): Diagnosis | undefined {
  const reply = replyOf(game);
  const repeatsALine = /(.{4,}\n)(?:.*\n){0,3}?\1/.test(reply) && reply.split("\n").length > 4;
  const isFramed = /={5}|-{5}/.test(reply.slice(0, 80));
  if (repeatsALine && !isFramed && !game.wantsMore) return diagnoses["guess-read-outside-loop"];
  if (hasWhileLoop(referee)) return diagnoses["loop-ends-early"];
  return /\b(?:for|goto)\b/.test(sourceOf(referee)) ? undefined : diagnoses["no-loop"];
}

export async function stopsWhenRight(referee: Referee): Promise<Outcome> {
  const [voice, { open, endings }, setups] = [
    await voiceOf(referee),
    await loopingOf(referee),
    await bothSetups(referee),
  ];
  if (setups.length === 0) return blockedByNoSecret(referee);
  if (open.length === 0 && !voice.everyGuessWins) return blocked(referee.rules.blockers.continues);
  const trials = [
    { setup: setups[0], attempts: 3 },
    { setup: setups.at(-1), attempts: 1 },
  ];
  let wins = 0;
  const outcome = await firstProblem(trials, async ({ setup, attempts }) => {
    if (!setup) return undefined;
    const won = await ordinaryWin(referee, setup, attempts);
    if (!won.isWon) return undefined;
    wins++;
    if (won.game.session.events.some(({ kind }) => kind === "input-left-open")) {
      return failIn(won.game, setup, seen.neverEnds, diagnoses["readline-never-closed"]);
    }
    if (!won.game.wantsMore) return aftermathOf(won.game, setup);
    // Only its answer to one more guess tells a prompt for a guess from a pause.
    const further = await play(referee, setup.world, [...won.game.steps, ...(await wrongGuesses(referee, setup, 1))]);
    if (!asksAgain(voice, further, won.attempts - 1, endings)) return undefined;
    return failIn(won.game, setup, seen.asksAfterWin(setup.secret), diagnoses["asks-after-win"]);
  });
  return wins === 0 ? blocked(referee.rules.blockers.correct) : outcome;
}

export function usesWhile(referee: Referee): Outcome {
  return hasWhileLoop(referee) ? pass() : fail(seen.noWhile, { diagnosis: diagnoses["no-while-loop"] });
}

function hasWhileLoop({ program }: Referee): boolean {
  const loop = program.source.language === "py" ? /^[ \t]*while\b/m : /(?<![\w.$])while\s*\(/;
  return program.code.some(({ text }) =>
    loop.test(text.replace(/^[ \t]*#[ \t]*if[ \t]+0\b[\s\S]*?^[ \t]*#[ \t]*(?:endif|else)/gm, "")),
  );
}
