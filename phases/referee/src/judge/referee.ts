// Turns the judges' findings into a course's checks.
import type { Check, CheckContext, Outcome, PlayOptions, Program, Text } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { type Observed, observe } from "../observe/observe.ts";
import { findRoute } from "../reach/route.ts";
import type { Rules } from "../rules/types.ts";
import { followsOwnRange, warnsOutside } from "./bounds.ts";
import { tellsCloseGuesses } from "./closeness.ts";
import { isDrawn, isHidden, isSeeded } from "./drawing.ts";
import { ordersScores, reportsLoss, showsScore, winGivesCount, winGivesSecret } from "./endings.ts";
import { type Finding, fault, firstFound, holds, type Judge, joined } from "./findings.ts";
import { promptsFirst, readsOneLine, survives } from "./input.ts";
import type { Invariant } from "./invariants.ts";
import { goesOnWhenWrong, keepsItsSecret, stopsWhenRight } from "./looping.ts";
import { countsDown, keepsTheLimit, lastGuessWins, lossShowsSecret } from "./losing.ts";
import { playOptions } from "./play-options.ts";
import { asksForLevel, coversTheRange, hasItsRange } from "./range.ts";
import { drawsAgain, keepsTheRange, noLaterRound, offersAnotherRound } from "./replay.ts";
import { answersMisses, answersRightGuess, takesGuesses } from "./verdicts.ts";

/** These hold of the program as a whole. */
const once = {
  draws: isDrawn,
  seeded: isSeeded,
  range: coversTheRange,
  menu: asksForLevel,
  easy: hasItsRange(1),
  medium: hasItsRange(2),
  hard: hasItsRange(3),
  offer: offersAnotherRound,
  newSecret: drawsAgain,
  sameRange: keepsTheRange,
  ownRange: followsOwnRange,
  letters: survives("abc"),
  endOfInput: survives("end"),
} satisfies Partial<Record<Invariant, Judge>>;

/** These hold in every round. */
const inEveryRound: Record<Exclude<Invariant, keyof typeof once>, Judge> = {
  reads: readsOneLine,
  prompts: promptsFirst,
  limit: keepsTheLimit,
  continues: goesOnWhenWrong,
  hidden: isHidden,
  low: answersMisses("low"),
  high: answersMisses("high"),
  right: answersRightGuess,
  takesLow: takesGuesses("low"),
  takesHigh: takesGuesses("high"),
  takesRight: takesGuesses("right"),
  close: tellsCloseGuesses,
  stops: stopsWhenRight,
  keepsSecret: keepsItsSecret,
  lastGuess: lastGuessWins,
  reveals: lossShowsSecret,
  countdown: countsDown,
  scoreShown: showsScore,
  scoreOrder: ordersScores,
  winCount: winGivesCount,
  winSecret: winGivesSecret,
  lossReport: reportsLoss,
  warns: warnsOutside,
};

const judges: Record<Invariant, Judge> = { ...once, ...inEveryRound };

/**
 * The check that each invariant is charged to, in the order in which they are tried, or the reason why none is.
 * `laterRounds` takes a fault that only a later round shows. Where it is waived, the invariant's own check does.
 */
export type Charges = Readonly<Record<Invariant | "laterRounds", string | { waived: string }>>;

/** A course's own judge, for the wording or the structure that it asks for. */
export type OwnJudge = (observed: Observed, context: CheckContext) => Finding | Promise<Finding>;

export interface Referee {
  rules: Rules;
  play: PlayOptions;
  /** Returns a maker of checks that take their titles and hints from `guide`. */
  checks<Id extends string>(
    guide: Readonly<Record<Id, { title: Text; hints: readonly Text[] }>>,
  ): (id: Id, kind: Check["kind"], points: number, judge?: OwnJudge) => Check;
}

export function refereeFor(rules: Rules, charges: Charges): Referee {
  const trials = new WeakMap<Program, Promise<Trial>>();
  const trialOf = ({ program, seed, transcripts }: CheckContext): Promise<Trial> => {
    const start = async () =>
      new Trial(await observe(await findRoute(program, rules, guessesIn(transcripts)), seed), charges);
    const trial = trials.get(program) ?? start();
    trials.set(program, trial);
    return trial;
  };
  return {
    rules,
    play: playOptions(rules),
    checks: (guide) => (id, kind, points, judge) => ({
      id,
      kind,
      points,
      ...guide[id],
      run: async (context) => (await trialOf(context)).outcomeOf(id, judge && ((observed) => judge(observed, context))),
    }),
  };
}

function guessesIn(transcripts: CheckContext["transcripts"]): number[] {
  const turns = Object.values(transcripts).flatMap((files) => Object.values(files).flatMap(({ turns }) => turns));
  return [...new Set(turns.map(({ input }) => Number(input)))].filter((guess) => guess >= 10);
}

/** One program under one course's charges. Each invariant is judged once. */
class Trial {
  readonly #findings = new Map<string, Promise<Finding>>();
  /** Judges play further games, and take turns so that what one learns never depends on timing. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly observed: Observed,
    private readonly charges: Charges,
  ) {}

  outcomeOf(id: string, judge?: (observed: Observed) => Finding | Promise<Finding>): Promise<Outcome> {
    const outcome = this.#queue.then(async () =>
      this.#resolve(id, judge ? await judge(this.observed) : await this.#charged(id)),
    );
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** A fault that is seen comes before one that cannot be, and a skip counts only where there is nothing else to judge. */
  async #charged(id: string): Promise<Finding> {
    const findings: Finding[] = [];
    for (const [invariant, check] of Object.entries(this.charges)) {
      if (check === id)
        findings.push(await (invariant === "laterRounds" ? this.#laterRounds() : this.#judge(invariant as Invariant)));
    }
    const isOwn = (finding: Finding) =>
      finding.status === "blocked" && findings.length > 1 && this.#isBesideThePoint(id, finding.by as Invariant);
    const worst =
      findings.find(({ status }) => status === "fail") ??
      findings.find((each) => each.status === "blocked" && !isOwn(each));
    return worst ?? findings.find((each) => "review" in each) ?? (findings[0]?.status === "skip" ? findings[0] : holds);
  }

  /** Where a check has several rules, one that needs a loop or a limit does not block it for want of those: they have their own check. */
  #isBesideThePoint(id: string, by: Invariant): boolean {
    return (
      (by === "continues" || by === "limit") &&
      this.charges[by] !== id &&
      Object.entries(this.charges).some(
        ([invariant, check]) => check === id && ["draws", "right", "low", "high"].includes(invariant),
      )
    );
  }

  #firstRound(invariant: Invariant): Promise<Finding> {
    const finding =
      this.#findings.get(invariant) ?? Promise.resolve(judges[invariant](this.observed, this.observed.scenes));
    this.#findings.set(invariant, finding);
    return finding;
  }

  async #judge(invariant: Invariant): Promise<Finding> {
    const first = await this.#firstRound(invariant);
    return (typeof this.charges.laterRounds === "string" ? undefined : await this.#onlyLater(invariant)) ?? first;
  }

  /** What is wrong in the first round too has been charged there. */
  async #onlyLater(invariant: Invariant): Promise<Finding | undefined> {
    const scenes = this.observed.replays.flatMap(({ scene }) => scene ?? []);
    const { status } = await this.#firstRound(invariant);
    if (scenes.length === 0 || invariant in once || status === "fail" || status === "blocked") return undefined;
    const later = await judges[invariant](this.observed, scenes);
    return later.status === "fail" ? { ...later, message: joined(later.message, seen.laterRound) } : undefined;
  }

  async #laterRounds(): Promise<Finding> {
    const { route, replays } = this.observed;
    const unseen = noLaterRound(this.observed);
    if (unseen) return unseen;
    const empty = replays.find(
      ({ first, accepted, scene }) =>
        !scene && first.game.offerTurn !== undefined && accepted.session.turns.length > first.game.session.turns.length,
    );
    if (empty)
      return fault(route, { game: empty.accepted }, seen.roundHasNoAttempts, diagnoses["replay-keeps-the-count"]);
    const charged = (Object.keys(inEveryRound) as Invariant[]).filter(
      (invariant) => typeof this.charges[invariant] === "string",
    );
    return firstFound(charged, async (invariant) => {
      const finding = await this.#onlyLater(invariant);
      const isLeftOver = ["limit", "winCount", "lastGuess", "reveals", "continues"].includes(invariant);
      return finding?.status === "fail"
        ? { ...finding, ...(isLeftOver && { diagnosis: diagnoses["replay-keeps-the-count"] }) }
        : undefined;
    });
  }

  /** What cannot be seen names the check that really failed. If that is this one, or none, it fails for that reason. */
  async #resolve(id: string, finding: Finding, depth = 0): Promise<Outcome> {
    if (finding.status !== "blocked") return finding;
    const by = finding.by as Invariant;
    const [cause, check] = [await this.#judge(by), this.charges[by]];
    if (cause.status === "blocked" && depth < 8) return this.#resolve(id, cause, depth + 1);
    if (cause.status === "fail")
      return typeof check === "string" && check !== id ? { status: "blocked", by: check } : cause;
    return fault(this.observed.route, { game: this.observed.sample }, seen.cannotBeSeen);
  }
}
