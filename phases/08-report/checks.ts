import { blocked, type CheckContext, type Outcome, pass } from "@hilo/grader";
import {
  beforeOffer,
  blockedByNoSecret,
  bothSetups,
  breakdownOf,
  brokeDown,
  callsLastGuessRight,
  compareWording,
  failIn,
  firstProblem,
  type Game,
  heldBackWin,
  type Loss,
  linesOf,
  lossesOf,
  lossShowsSecret,
  miscount,
  ordinaryWin,
  type Performance,
  performLoss,
  performWin,
  placeholderIn,
  type Referee,
  type Setup,
  scoreIn,
  showsSecret,
  splitAtReport,
  transcriptOf,
  turnsOf,
  winClaimsOf,
} from "@hilo/referee";
import { causes, found } from "./findings.ts";

export async function reportsWin(referee: Referee): Promise<Outcome> {
  const setups = await bothSetups(referee);
  const trials = [
    { setup: setups[0], attempts: 3 },
    { setup: setups.at(-1), attempts: 5 },
  ];
  const games = await Promise.all(
    trials.map(async ({ setup, attempts }) => {
      if (!setup) return undefined;
      return { setup, ...((await heldBackWin(referee, setup)) ?? (await ordinaryWin(referee, setup, attempts))) };
    }),
  );
  const wins = games.flatMap((win) => (win?.isWon ? win : []));
  if (wins.length === 0) return blockedByNoSecret(referee);
  return firstProblem(wins, ({ game, setup, ending, attempts }) => misreport(game, setup, ending, attempts));
}

export async function reportsLoss(referee: Referee): Promise<Outcome> {
  const losses = await reportedLosses(referee);
  if (!Array.isArray(losses)) return losses;
  return firstProblem(losses, async (loss) => {
    const { game, setup, ending, limit } = loss;
    const wrong = misreport(game, setup, ending, limit);
    const claimsItWon = linesOf(ending).some(await winClaimsOf(referee, setup));
    if (wrong || !claimsItWon || (await callsLastGuessRight(referee, loss))) return wrong;
    return failIn(game, setup, found.lossReportedAsWin, causes["loss-reported-as-a-win"]);
  });
}

/** A lost game that breaks down before it shows the secret never comes to its report. */
async function reportedLosses(referee: Referee): Promise<Loss[] | Outcome> {
  const losses = await lossesOf(referee);
  const isCutShort =
    Array.isArray(losses) &&
    losses.some(({ game }) => brokeDown(game)) &&
    (await lossShowsSecret(referee)).status === "fail";
  return isCutShort ? blocked("limit.reveals") : losses;
}

function misreport(game: Game, setup: Setup, ending: string, attempts: number): Outcome | undefined {
  const wrong = showsSecret(ending, setup.secret)
    ? miscount(game, setup, ending, attempts)
    : failIn(game, setup, found.secretNotReported(setup.secret), placeholderIn(ending));
  return wrong && (breakdownOf(game, setup) ?? wrong);
}

export async function boxIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const win = await performWin(referee, transcriptOf(context, "report", "win"));
  if (!win) return blockedByNoSecret(referee);
  const afterWin = compareBox(context, win, win.ending, (line) => scoreIn(line) !== undefined);
  if (afterWin.status !== "pass" || !Array.isArray(await reportedLosses(referee))) return afterWin;
  const loss = await performLoss(referee, transcriptOf(context, "report", "loss"));
  if (!loss) return pass();
  const ending = loss.game.rounds
    .slice(loss.expected.length - 2)
    .slice(0, 2)
    .map(({ reply }) => reply)
    .join("\n");
  return compareBox(context, loss, ending, (line) => /\p{L}/u.test(line));
}

function compareBox(
  context: CheckContext,
  performance: Performance,
  ending: string,
  isFree: (line: string) => boolean,
): Outcome {
  const { game, expected } = performance;
  const shown = beforeOffer(game, ending);
  const last = expected.length - 1;
  const printed = expected.map((_, at) =>
    at < last
      ? (turnsOf(game)[at] ?? { output: "" })
      : { output: (context.strict && splitAtReport(shown).report) || shown },
  );
  return compareWording(context, { ...performance, printed, excuses: (line, turn) => turn < last || isFree(line) });
}
