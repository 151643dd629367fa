// What a judge finds, and the game that shows it.
import {
  blocked,
  type Diagnosis,
  type Evidence,
  fail,
  type Outcome,
  pass,
  passForReview,
  type Text,
} from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import type { Observed } from "../observe/observe.ts";
import type { Attempt, Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import type { Game } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { answersOffer, drawFor, spanOf } from "../reach/setup.ts";
import type { Invariant } from "./invariants.ts";

/** An outcome, except that what cannot be seen names an invariant, which each course turns into one of its checks. */
export type Finding = Outcome;
export type Fault = Extract<Finding, { status: "fail" }>;

/** `scenes` are the places in which the rule is to hold. */
export type Judge = (observed: Observed, scenes: readonly Scene[]) => Finding | Promise<Finding>;

export const holds: Finding = pass();
export const unseenUntil = (by: Invariant): Finding => blocked(by);

export interface Exhibit {
  game: Game;
  /** The secret that it is known to hold. */
  secret?: number;
  /** How many of its guesses it takes to show the point. */
  guesses?: number;
}

export const shownBy = (round: Round, guesses?: number): Exhibit => ({
  game: round.game,
  secret: round.secret.certainty === "won" ? round.secret.value : undefined,
  guesses,
});
export const shownAt = ({ round, number }: Attempt): Exhibit => shownBy(round, number);

/** A game, with the options of `hilo play` that repeat it. */
export function evidenceOf({ rules, menu }: Route, { game, secret, guesses }: Exhibit): Evidence {
  const { setup, options } = game;
  const next = game.guesses[guesses ?? game.guesses.length];
  const session = next ? cutBefore(game, next.turn) : game.session;
  const { turns, events, ending } = session;
  if (ending.kind === "finished" && turns.length === 1 && turns[0]?.output === "") return { session, replay: [] };
  const { draw, run = 0, level, bounds, before = [], redraws } = setup;
  const isBySecret =
    secret !== undefined && run === 0 && before.length === 0 && draw === drawFor(secret, spanOf(rules, setup));
  const hasNoSecret = run === 0 && events.length === 0 && secret === undefined;
  const played = game.steps.some(answersOffer)
    ? game.steps
    : game.steps.slice(0, next ? guesses : Math.max(game.guesses.length, 1));
  const values: [name: string, value: unknown][] = [
    isBySecret ? ["secret", secret] : ["draw", hasNoSecret ? undefined : draw],
    ["run", run || undefined],
    ["level", menu && level],
    ["range", bounds?.join(",")],
    ["redraw", redraws?.join(",")],
    [
      "scanf",
      options.lenient !== false && events.some(({ kind }) => kind === "reads-past-line") ? "lenient" : undefined,
    ],
    ["guesses", [...before, ...played].join(",") || "none"],
  ];
  const replay = values.flatMap(([name, value]) => {
    if (value === undefined) return [];
    return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
  });
  return { session, replay };
}

function cutBefore({ session }: Game, turn: number): Game["session"] {
  const turns = session.turns.slice(0, turn).map((each, at) => (at === turn - 1 ? { output: each.output } : each));
  return {
    turns,
    events: session.events.filter((event) => event.turn < turn),
    ending: { kind: "waiting" },
    errorOutput: "",
  };
}

export const joined =
  (...texts: Text[]): Text =>
  (locale) =>
    texts.map((text) => (typeof text === "string" ? text : text(locale))).join(" ");

export function fault(route: Route, exhibit: Exhibit, said: Text, diagnosis?: Diagnosis): Fault {
  const { level } = exhibit.game.setup;
  const message = level && level !== route.level ? joined(said, seen.atLevel(level)) : said;
  const evidence = evidenceOf(route, exhibit);
  const { ending, errorOutput } = evidence.session;
  const lastWords = ending.kind === "finished" ? errorOutput.trim() : "";
  return fail(message, { evidence, diagnosis, ...(lastWords !== "" && { toolOutput: lastWords }) }) as Fault;
}

export const doubt = (route: Route, exhibit: Exhibit, message: Text): Finding =>
  passForReview(message, evidenceOf(route, exhibit));

/** The fault of a game that crashed, hung or printed without end. Undefined if it did none of these. */
export function breakdownOf(route: Route, exhibit: Exhibit): Fault | undefined {
  const { ending, errorOutput, turns } = evidenceOf(route, exhibit).session;
  const typed = turns.at(-2)?.input ?? undefined;
  if (ending.kind === "stuck") return fault(route, exhibit, seen.stuck(typed));
  if (ending.kind === "endless-output") return fault(route, exhibit, seen.endless(typed));
  if (ending.kind !== "crashed") return undefined;
  const comparesText = /not supported between instances of '(str' and 'int|int' and 'str)'/.test(errorOutput);
  return fault(route, exhibit, seen.crashed(typed), comparesText ? diagnoses["compares-text-with-number"] : undefined);
}

/** A crash after the game is decided may come from a later phase's lines, which that phase is charged for. */
export function aftermathOf(route: Route, round: Round): Finding | undefined {
  const isCrash = round.game.session.ending.kind === "crashed";
  return isCrash ? doubt(route, shownBy(round), seen.crashedAtTheEnd) : breakdownOf(route, shownBy(round));
}

/** The first finding that loses the points; or else the first that asks for review. */
export function firstProblem<Item>(items: Iterable<Item>, judge: (item: Item) => Finding | undefined): Finding {
  let result = holds;
  for (const item of items) {
    const finding = judge(item);
    if (finding?.status === "fail" || finding?.status === "blocked") return finding;
    if (finding?.review && !("review" in result)) result = finding;
  }
  return result;
}

/** Likewise, for a judge that plays further games. */
export async function firstFound<Item>(
  items: Iterable<Item>,
  judge: (item: Item) => Promise<Finding | undefined> | Finding | undefined,
): Promise<Finding> {
  const findings: (Finding | undefined)[] = [];
  for (const item of items) {
    const finding = await judge(item);
    if (finding?.status === "fail" || finding?.status === "blocked") return finding;
    findings.push(finding);
  }
  return firstProblem(findings, (finding) => finding);
}

/** Why nothing can be seen that needs a secret to play for. */
export function noSecret({ route, sample }: Observed): Finding | undefined {
  const { ending } = sample.session;
  const reads = sample.guesses.length > 0 && !(ending.kind === "crashed" && ending.reason.startsWith("SIG"));
  return route.known ? undefined : unseenUntil(reads ? "right" : "reads");
}

/** Why nothing can be seen that needs a second guess. */
export const noLongGame = (observed: Observed): Finding | undefined =>
  noSecret(observed) ?? (observed.home.open.length === 0 ? unseenUntil("continues") : undefined);
