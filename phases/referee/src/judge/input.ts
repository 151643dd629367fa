// Whether each guess is asked for and read, and whether bad input does harm.
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { mentions } from "../lexicon/claims.ts";
import { linesOf, promptOf, shapesOf } from "../lexicon/phrases.ts";
import { groupsOf, phrasesIn } from "../name/answers.ts";
import { verdictOf } from "../name/verdicts.ts";
import type { Observed } from "../observe/observe.ts";
import type { Attempt } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { brokeDown, type Game, play } from "../reach/game.ts";
import { isLeftOpen } from "../reach/reply.ts";
import {
  breakdownOf,
  type Finding,
  fault,
  firstProblem,
  holds,
  type Judge,
  noSecret,
  shownAt,
  unseenUntil,
} from "./findings.ts";
import { lacksAmpersand, missesAwait } from "./slips.ts";

const waits = ({ session }: Game): boolean => session.turns.length > 1;

export const readsOneLine: Judge = async (observed, scenes) => {
  const { route, sample, home } = observed;
  const exhibit = { game: sample };
  if (!waits(sample)) {
    const said = linesOf(sample.session.errorOutput).at(-1);
    const finding =
      breakdownOf(route, exhibit) ??
      (said
        ? fault(route, exhibit, seen.endsSaying(said.trim().slice(0, 300)))
        : fault(route, exhibit, seen.neverReads, diagnoses["never-reads"]));
    return missesAwait(route) ? { ...finding, diagnosis: diagnoses["question-without-await"] } : finding;
  }
  const rounds = scenes.flatMap(({ short, long }) => [...short, ...long]);
  const swallowing = rounds.find(({ game }) =>
    game.session.events.some(({ kind }) => kind === "reads-past-line"),
  )?.game;
  if (swallowing) {
    const game = await play(route, swallowing.setup, swallowing.steps.slice(0, 3), { lenient: false });
    return fault(route, { game }, seen.waitsForSecondLine, diagnoses["newline-in-scanf"]);
  }
  if (route.known) return firstProblem(scenes, (scene) => secondRead(observed, scene));
  // A program that breaks on some guesses only, or while comparing, has read them well enough.
  const games = [...home.short, ...home.wins].map(({ game }) => game);
  const breakdown =
    games.every(brokeDown) &&
    games.every((game) => game.guesses[0]?.reply.trim() === "" || game.session.ending.kind !== "crashed")
      ? breakdownOf(route, exhibit)
      : undefined;
  if (breakdown && !breakdown.diagnosis && !isAnswered(observed))
    return lacksAmpersand(route) ? { ...breakdown, diagnosis: diagnoses["scanf-without-ampersand"] } : breakdown;
  if (
    isLeftOpen(sample.session) ||
    !games.every(({ session, guesses }) => session.ending.kind === "waiting" && guesses[0]?.reply.trim() === "")
  )
    return holds;
  const closed = await route.program.play({ draws: [], run: 0, expectsRunaway: true }, (turns) =>
    turns.length === 1
      ? { kind: "line", line: String(sample.steps[0]) }
      : turns.length === 2
        ? { kind: "end-of-input" }
        : { kind: "stop" },
  );
  const answersAtTheEnd = closed.ending.kind === "finished" && closed.turns[2]?.output.trim();
  return answersAtTheEnd ? fault(route, exhibit, seen.waitsForSecondLine, diagnoses["reads-all-input"]) : holds;
};

/** Whether the words show that a guess was read, in a game that then runs away. */
function isAnswered({ route, home }: Observed): boolean {
  return groupsOf(route, home).misses.some((miss) => verdictOf(route, home, miss).said.length > 0);
}

/** A guess that is met with no word at all, and whose successor is answered, was swallowed by a second read. */
export function isSwallowed({ reply, round, number }: Attempt): boolean {
  const { session, guesses } = round.game;
  const turn = guesses[number - 1]?.turn ?? 0;
  const waitsInSilence =
    session.turns[turn]?.output === "" && (turn < session.turns.length - 1 || session.ending.kind === "waiting");
  return (
    waitsInSilence &&
    (reply === "" || /^-?\d+$/.test(session.turns[turn]?.input ?? "")) &&
    round.game.opening.at(-1)?.trim() !== ""
  );
}

function secondRead({ route }: Observed, scene: Scene): Finding | undefined {
  const { misses } = groupsOf(route, scene);
  const promptsEachTime = misses.some(({ reply }) => promptOf(reply) === promptOf(route.prompt));
  const swallowed = promptsEachTime || misses.every(isSwallowed) ? misses.find(isSwallowed) : undefined;
  return swallowed && route.habits.leanings.size > 1
    ? fault(route, shownAt(swallowed), seen.waitsForSecondLine)
    : undefined;
}

export const promptsFirst: Judge = ({ route, sample }, scenes) => {
  if (!waits(sample)) return unseenUntil("reads");
  const games = [sample, ...scenes.flatMap(({ short }) => short.slice(0, 1).map(({ game }) => game))];
  const silent = games.find(
    ({ opening, guesses }) =>
      !opening.at(guesses.length > 0 ? -1 : -2)?.trim() && !(guesses.length === 0 && opening.length < 2),
  );
  if (!silent) return holds;
  const comesLate = mentions(route.lexicon, promptOf(silent.guesses[0]?.reply ?? ""), "prompt") && !silent.wantsGuess;
  return fault(route, { game: silent }, seen.noPrompt, diagnoses[comesLate ? "prompt-after-reading" : "no-prompt"]);
};

export const survives =
  (input: "abc" | "end"): Judge =>
  async (observed) => {
    const { route, sample, home } = observed;
    if (sample.guesses.length === 0 || (brokeDown(sample) && !route.known))
      return noSecret(observed) ?? unseenUntil("reads");
    const game = await play(route, sample.setup, [input], { expectsRunaway: true });
    const diagnosis = diagnoses[input === "abc" ? "letters-not-handled" : "end-of-input-not-handled"];
    if (brokeDown(game))
      return fault(route, { game }, input === "abc" ? seen.breaksOnLetters : seen.breaksOnEnd, diagnosis);
    const { cheer = "", misses } = groupsOf(route, home);
    const isCheered = (shapes: readonly string[]) => shapes.includes(cheer);
    const wins =
      input === "abc" &&
      isCheered(shapesOf(game.guesses[0]?.reply ?? "")) &&
      !misses.some((miss) => isCheered(phrasesIn(route, miss).map(({ shape }) => shape)));
    return wins ? fault(route, { game }, seen.lettersWin, diagnosis) : holds;
  };
