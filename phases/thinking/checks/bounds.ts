import { blocked, type Outcome } from "@hilo/grader";
import {
  asksAgain,
  blockedByNoSecret,
  breakdownOf,
  failIn,
  firstProblem,
  fits,
  type Game,
  linesOnlyIn,
  loopingOf,
  play,
  type Range,
  type Referee,
  rangeFailure,
  rangeIn,
  replyOf,
  type Setup,
  setupFor,
  sidesIn,
  usualSetup,
  voiceOf,
  whyNoLongGame,
  wrongGuesses,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";

type Bounds = readonly [number, number];

/** The last guess inside the range, and the step that leaves it. */
interface Edge {
  inside: number;
  outward: number;
}

const topsToTry: readonly Bounds[] = [
  [1, 40],
  [1, 300],
];
const rangesToTry: readonly Bounds[] = [
  [21, 60],
  [111, 300],
];

const edgesOf = ([low, top]: Bounds): Edge[] => [
  { inside: low, outward: -1 },
  { inside: top, outward: 1 },
];

export const isAboutBounds = ({ question }: Game["questions"][number]): boolean =>
  ["lowest", "highest", "bounds"].includes(question.kind);

export async function warnsOutside(referee: Referee): Promise<Outcome> {
  const [hidden, setup] = [await whyNoLongGame(referee), await usualSetup(referee)];
  if (hidden || !setup) return hidden ?? blockedByNoSecret(referee);
  return firstProblem(edgesOf([1, 100]), async (edge) => {
    const outside = edge.inside + edge.outward;
    const unwarned = await missingWarning(referee, setup, edge);
    if (unwarned) return unwarned;
    const game = await play(referee, setup.world, [outside, ...(await wrongGuesses(referee, setup, 1))]);
    if (asksAgain(await voiceOf(referee), game, 0, (await loopingOf(referee)).endings)) return undefined;
    return (
      breakdownOf(game, setup) ?? failIn(game, setup, found.endsAfterWarning(outside), causes["warning-ends-the-game"])
    );
  });
}

async function missingWarning(referee: Referee, setup: Setup, { inside, outward }: Edge): Promise<Outcome | undefined> {
  if (await isWarnedPast(referee, setup, { inside, outward })) return undefined;
  if (inside !== setup.secret && (await isWarnedPast(referee, setup, { inside: inside - outward, outward }))) {
    return failIn(
      await play(referee, setup.world, [inside]),
      setup,
      found.warnedInside(inside),
      causes["warning-at-the-bounds"],
    );
  }
  return failIn(await play(referee, setup.world, [inside + outward]), setup, found.notWarned(inside + outward, inside));
}

async function isWarnedPast(referee: Referee, { world, secret }: Setup, { inside, outward }: Edge): Promise<boolean> {
  // With the secret at the very edge, no guess inside gets this side's verdict, so a bare verdict would look new.
  const hasRoom = (inside - secret) * outward > 0;
  const [out, within] = [
    await play(referee, world, [inside + outward]),
    await play(referee, world, [hasRoom ? inside : secret - outward]),
  ];
  const isWarning = (line: string) =>
    /[\p{L}\p{N}]/u.test(line) && (hasRoom || sidesIn(line).length === 0 || /\d|range|bound/i.test(line));
  // A warning may rightly go to stderr, which the player sees too.
  const shownIn = (game: Game) => `${replyOf(game)}\n${game.session.errorOutput}`;
  return linesOnlyIn(shownIn(out), shownIn(within)).some(isWarning);
}

export async function followsOwnRange(referee: Referee): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  const asked = sample.questions.filter(isAboutBounds).map(({ question }) => question.kind);
  const [usual, usualRange] = [await usualSetup(referee), await rangeIn(referee, {})];
  if (!usual || !usualRange) return blockedByNoSecret(referee);
  if (asked.length === 0) return failIn(sample, undefined, found.noBounds);
  const trials = asked.every((kind) => kind === "highest") ? topsToTry : rangesToTry;
  const warnedSides = await Promise.all(edgesOf([1, 100]).map((edge) => isWarnedPast(referee, usual, edge)));
  return firstProblem(trials, async (bounds) => {
    const [low, top] = bounds;
    const [range, setup] = [
      await rangeIn(referee, { bounds }),
      await setupFor(referee, Math.round((low + top) / 2), { bounds }),
    ];
    if (!range || !setup)
      return failIn(
        await play(referee, { ...usual.world, bounds }, [low + 1]),
        undefined,
        found.boundsUnplayable(low, top),
      );
    if (!followsBounds(range, usualRange, bounds))
      return rangeFailure(referee, range, low, top, causes["secret-ignores-the-bounds"]);
    if (usualRange.low.value === usualRange.top.value && range.low.value === range.top.value)
      return blocked(referee.rules.blockers.draws);
    // A warning that is missing from 1 to 100 too is `warning.outside`'s to charge.
    return firstProblem(
      edgesOf(bounds).filter((_, side) => warnedSides[side]),
      (edge) => missingWarning(referee, setup, edge),
    );
  });
}

/** Allows for an end that is out by one from 1 to 100 too, which `random.secret` has charged. */
function followsBounds(range: Range, usual: Range, [low, top]: Bounds): boolean {
  const [lowError, topError] = [usual.low.value - 1, usual.top.value - 100];
  const isCharged = usual.isExact && Math.abs(lowError) <= 1 && Math.abs(topError) <= 1;
  return fits(range, low, top) || (isCharged && fits(range, low + lowError, top + topError));
}
