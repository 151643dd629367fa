import { blocked, type Outcome, pass, passForReview } from "@hilo/grader";
import {
  blockedByNoSecret,
  bothSetups,
  breakdownOf,
  brokeDown,
  callsLastGuessRight,
  claimsLoss,
  evidenceOf,
  failIn,
  firstProblem,
  type Game,
  heldBackWin,
  type Loss,
  labelOf,
  lastGuessCanWin,
  linesOf,
  linesOnlyIn,
  loseIn,
  lossesOf,
  lossShowsSecret,
  miscount,
  misnamedSecret,
  ordinaryWin,
  placeholderIn,
  type Referee,
  type Setup,
  showsSecret,
  slotsIn,
  splitAtReport,
  statedAttempts,
  winClaimsOf,
  winIn,
  withPlainLabels,
  wrongCount,
} from "@hilo/referee";
import { causes, found } from "./findings.ts";
import { reportedResult } from "./results.ts";

export async function reportsWin(referee: Referee): Promise<Outcome> {
  const setups = await bothSetups(referee);
  // Five comes first, since after three attempts a 4 may be one too many or the attempts left.
  const trials = [
    { setup: setups.at(-1), attempts: 5 },
    { setup: setups[0], attempts: 3 },
  ];
  const games = await Promise.all(
    trials.map(async ({ setup, attempts }) => {
      if (!setup) return undefined;
      return { setup, ...((await heldBackWin(referee, setup)) ?? (await ordinaryWin(referee, setup, attempts))) };
    }),
  );
  const wins = games.flatMap((win) => (win?.isWon ? win : []));
  if (wins.length === 0) return blockedByNoSecret(referee);
  const outcome = await firstProblem(wins, ({ game, setup, ending, attempts }) =>
    misreport(game, setup, ending, attempts),
  );
  return outcome.status === "pass" ? everyWinIsReported(referee, (wins.at(-1) as { setup: Setup }).setup) : outcome;
}

/** The first and the last attempt often have branches of their own. Their count may be put in any words. */
async function everyWinIsReported(referee: Referee, setup: Setup): Promise<Outcome> {
  if (await heldBackWin(referee, setup)) return pass();
  const { limit } = await loseIn(referee, setup);
  const canWinLast = limit !== undefined && (await lastGuessCanWin(referee)).status === "pass";
  return firstProblem(canWinLast ? [1, limit] : [1], async (attempts) => {
    const { game, ending, isWon } = await winIn(referee, setup, attempts);
    if (!isWon) return undefined;
    // A list of one guess reads like a count.
    const stated = statedAttempts(ending).find((count) => count !== attempts && count !== setup.secret);
    const wrong =
      secretProblem(game, setup, ending) ??
      (stated === undefined ? undefined : wrongCount(game, setup, attempts, stated));
    if (wrong) return breakdownOf(game, setup) ?? wrong;
    if ((await reportedResult(referee, ending)) !== "lost") return undefined;
    return passForReview(found.winReportedAsLoss, evidenceOf(game, setup.secret));
  });
}

export async function reportsLoss(referee: Referee): Promise<Outcome> {
  const losses = await reportedLosses(referee);
  if (!Array.isArray(losses)) return losses;
  return firstProblem(losses, async (loss) => {
    const { game, setup, ending, limit } = loss;
    // A false secret ahead of the report has been charged in phase 6.
    const { report } = splitAtReport(ending);
    const isReportRight = !misreport(game, setup, report, limit) && !miscount(game, setup, ending, limit);
    const wrong =
      (isReportRight ? undefined : misreport(game, setup, ending, limit)) ?? (await countUnlikeAWin(referee, loss));
    return wrong ?? ((await callsLastGuessRight(referee, loss)) ? undefined : falseWin(referee, loss));
  });
}

/** "8 of 7" holds a seven too, so the count is read from the place where the program's wins give theirs. */
async function countUnlikeAWin(referee: Referee, { game, setup, ending, limit }: Loss): Promise<Outcome | undefined> {
  if (statedAttempts(ending).length > 0) return undefined;
  const [usual = setup] = await bothSetups(referee);
  const wins = [await ordinaryWin(referee, usual, 3), await ordinaryWin(referee, usual, 4)];
  const lossSlots = [...slotsIn(ending)];
  const winSlots = wins.map((win) => ({ attempts: win.attempts, slots: slotsIn(win.ending) }));
  const countsOutBy = (error: number) =>
    lossSlots
      .filter(([name]) => winSlots.every(({ attempts, slots }) => slots.get(name)?.value === attempts + error))
      .map(([, { value }]) => value);
  const counts = [0, 1, -1].map(countsOutBy).find((each) => each.length > 0) ?? [];
  const [stated] = counts;
  if (stated === undefined || Number.isNaN(stated) || counts.includes(limit)) return undefined;
  return wrongCount(game, setup, limit, stated);
}

async function falseWin(referee: Referee, { game, setup, ending }: Loss): Promise<Outcome | undefined> {
  const result = await reportedResult(referee, ending);
  const claims = linesOf(withPlainLabels(ending)).some(await winClaimsOf(referee, setup));
  if (claims || (result === "won" && !claimsLoss(splitAtReport(ending).report)))
    return failIn(game, setup, found.lossReportedAsWin, causes["loss-reported-as-a-win"]);
  const won = await ordinaryWin(referee, setup, 3);
  // In unknown words, a report that a win and a loss share may be either neutral or a win's.
  const isShared = linesOnlyIn(won.ending, ending).length <= 1;
  if (result || labelOf(won.game, -1) !== "" || !isShared) return undefined;
  return passForReview(found.resultUnread, evidenceOf(game, setup.secret));
}

/** A lost game that breaks down before it shows the secret never comes to its report. */
export async function reportedLosses(referee: Referee): Promise<Loss[] | Outcome> {
  const losses = await lossesOf(referee);
  const isCutShort =
    Array.isArray(losses) &&
    losses.some(({ game }) => brokeDown(game)) &&
    (await lossShowsSecret(referee)).status === "fail";
  return isCutShort ? blocked("limit.reveals") : losses;
}

function misreport(game: Game, setup: Setup, ending: string, attempts: number): Outcome | undefined {
  const wrong = secretProblem(game, setup, ending) ?? miscount(game, setup, ending, attempts);
  return wrong && (breakdownOf(game, setup) ?? wrong);
}

function secretProblem(game: Game, setup: Setup, ending: string): Outcome | undefined {
  if (showsSecret(ending, setup.secret)) return undefined;
  return (
    misnamedSecret(game, setup, ending) ??
    failIn(game, setup, found.secretNotReported(setup.secret), placeholderIn(ending))
  );
}
