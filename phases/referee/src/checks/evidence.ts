import { blocked, type Diagnosis, type Evidence, fail, type Outcome, passForReview, type Text } from "@hilo/grader";
import type { Setup } from "../facts/setups.ts";
import { voiceOf } from "../facts/voice.ts";
import type { Game } from "../game/game.ts";
import { answersOffer, drawFor, USUAL_LEVEL } from "../game/world.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";

/** A game, with the options of `hilo play` that repeat it. `secret` is the one that it is known to hold. */
export function evidenceOf(game: Game, secret?: number): Evidence {
  const { world, session } = game;
  const didNothing =
    session.ending.kind === "finished" && session.turns.length === 1 && session.turns[0]?.output === "";
  if (didNothing) return { session, replay: [] };
  const { draw, run = 0, level = USUAL_LEVEL, bounds, before = [], redraws } = world;
  const isBySecret = secret !== undefined && run === 0 && before.length === 0 && draw === drawFor(secret, world);
  const hasNoSecret = secret === undefined && run === 0 && session.events.length === 0 && game.steps.length <= 1;
  const isCut = game.rounds.length < game.steps.length && !game.steps.some(answersOffer);
  const steps = [...before, ...(isCut ? game.steps.slice(0, Math.max(game.rounds.length, 1)) : game.steps)];
  const options: [name: string, value: unknown][] = [
    isBySecret ? ["secret", secret] : ["draw", hasNoSecret ? undefined : draw],
    ["run", run || undefined],
    [
      "level",
      game.questions.some(({ question }) => question.kind === "level") || level !== USUAL_LEVEL ? level : undefined,
    ],
    ["range", bounds?.join(",")],
    ["redraw", redraws?.join(",")],
    ["scanf", game.isLenient && session.events.some(({ kind }) => kind === "reads-past-line") ? "lenient" : undefined],
    ["guesses", steps.join(",") || "none"],
  ];
  const replay = options.flatMap(([name, value]) => {
    if (value === undefined) return [];
    return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
  });
  return { session, replay };
}

export function failIn(game: Game, setup: Setup | undefined, message: Text, diagnosis?: Diagnosis): Outcome {
  return fail(message, { evidence: evidenceOf(game, setup?.secret), diagnosis });
}

/** The failure of a game that crashed, hung or printed without end. Undefined if it did none of these. */
export function breakdownOf(game: Game, setup?: Setup): Outcome | undefined {
  const { ending, errorOutput } = game.session;
  const typed = game.session.turns.at(-2)?.input ?? undefined;
  if (ending.kind === "crashed") {
    const comparesText = /not supported between instances of '(str' and 'int|int' and 'str)'/.test(errorOutput);
    return failIn(game, setup, seen.crashed(typed), comparesText ? diagnoses["compares-text-with-number"] : undefined);
  }
  if (ending.kind === "stuck") return failIn(game, setup, seen.stuck(typed));
  return ending.kind === "endless-output" ? failIn(game, setup, seen.endless(typed)) : undefined;
}

/** A crash after the game is decided may come from a later phase's lines, which that phase is charged for. */
export function aftermathOf(game: Game, setup: Setup): Outcome | undefined {
  if (game.session.ending.kind !== "crashed") return breakdownOf(game, setup);
  return passForReview(seen.crashedAtTheEnd, evidenceOf(game, setup.secret));
}

/** For a check that needs a secret to play for, when none can be found. */
export async function blockedByNoSecret(referee: Referee): Promise<Outcome> {
  const { blockers } = referee.rules;
  const { sample } = await voiceOf(referee);
  const reads =
    sample.rounds.length > 0 &&
    !(sample.session.ending.kind === "crashed" && sample.session.ending.reason.startsWith("SIG"));
  return blocked(reads ? blockers.correct : blockers.reads);
}

/** The first outcome that loses the points, trying each in turn; or else the first that asks for review. */
export async function firstProblem<Item>(
  items: Iterable<Item>,
  judge: (item: Item) => Promise<Outcome | undefined> | Outcome | undefined,
): Promise<Outcome> {
  let result: Outcome = { status: "pass" };
  for (const item of items) {
    const outcome = await judge(item);
    if (outcome?.status === "fail" || outcome?.status === "blocked") return outcome;
    if (outcome?.review && !("review" in result)) result = outcome;
  }
  return result;
}
