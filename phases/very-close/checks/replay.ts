import type { CheckContext, Outcome } from "@hilo/grader";
import {
  blockedByNoSecret,
  breakdownOf,
  compareWording,
  failIn,
  firstProblem,
  type Game,
  lastLineOf,
  ordinaryWin,
  type Referee,
  transcriptOf,
  voiceOf,
} from "@hilo/referee";
import { found } from "../findings.ts";

import { after, type FirstRound, firstRoundsOf, secondRound, startsRound } from "./first-rounds.ts";

export async function asksToPlayAgain(referee: Referee): Promise<Outcome> {
  const rounds = await firstRoundsOf(referee);
  if (rounds.length === 0) return blockedByNoSecret(referee);
  return firstProblem(rounds, async (round) => {
    const { setup, isWon } = round;
    const [no, yes] = [await after(round, "no", referee), await after(round, "yes", referee)];
    if (!no.declinedReplay)
      return breakdownOf(no, setup) ?? failIn(no, setup, isWon ? found.noOfferAfterWin : found.noOfferAfterLoss);
    const isLeftOpen = no.session.events.some(({ kind }) => kind === "input-left-open");
    if (no.session.ending.kind !== "finished" && (isLeftOpen || !(await endsAfterPause(referee, no)))) {
      return breakdownOf(no, setup) ?? failIn(no, setup, found.noDoesNotEnd);
    }
    if (!startsRound(yes)) return breakdownOf(yes, setup) ?? failIn(yes, setup, found.yesDoesNotStart);
    return breakdownOf(yes, setup) ?? offersOnlyOnce(referee, round);
  });
}

async function offersOnlyOnce(referee: Referee, round: FirstRound): Promise<Outcome | undefined> {
  const again = round.isWon && (await secondRound(referee, round));
  if (!again) return undefined;
  const { game, isWon } = await ordinaryWin(referee, again, 3);
  const endsUnasked = isWon && !game.declinedReplay && game.session.ending.kind === "finished";
  return endsUnasked ? failIn(game, again, found.noSecondOffer) : undefined;
}

/** After "n" the player stops at any prompt, so a silent "press a key" looks like a new round until it is looked at. */
async function endsAfterPause(referee: Referee, game: Game): Promise<boolean> {
  const last = game.session.turns.at(-1)?.output ?? "";
  const prompt = lastLineOf((await voiceOf(referee)).sample.prompt).trim();
  return (
    game.session.ending.kind === "waiting" && last.trim() !== "" && !/[:?>]\s*$/.test(last) && !last.includes(prompt)
  );
}

export async function farewellIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const [round] = await firstRoundsOf(referee);
  if (!round) return blockedByNoSecret(referee);
  const game = await after(round, "no", referee);
  const { turns } = game.session;
  const answered = turns.findLastIndex(({ input }) => /^n/i.test(input ?? ""));
  const printed = turns.slice(answered < 0 ? (game.rounds.at(-1)?.turn ?? 0) : answered);
  const expected = transcriptOf(context, "replay", "replay").turns;
  return compareWording(context, { expected, printed, game, setup: round.setup, excuses: (_, turn) => turn === 0 });
}
