import type { Draw, Program, Session } from "../../core/dialogue/types.ts";
import { plainText } from "../../core/transcript/line-pattern.ts";
import { FileError, type Place } from "../../grading/config/file-error.ts";
import { formatGame, parseGame } from "../../grading/courses/simple/games.ts";
import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { answering, drawEvents, inputsOf, planOf } from "../../grading/courses/simple/play.ts";
import { drawsOf, formatRolls, type Roll } from "../../grading/courses/simple/rolls.ts";
import type { Game } from "../../grading/courses/simple/types.ts";
import { failureOf, gameOf, textOf } from "./observe.ts";

export interface Reference {
  program: Program;
  file: string;
  /** How many outcomes each draw has, as a list that repeats, and where course.json says so. */
  sizes: readonly number[];
  sizesPlace: Place;
}

export const mostDraws = 1000;
const largestTranscript = 1_000_000;

export function playWith(program: Program, list: InputList, draws: readonly Draw[], run = 1): Promise<Session> {
  const plan = { ...planOf(list, draws, run), outputLength: largestTranscript / 2, freshProcess: run === 2 };
  return program.play(plan, answering(list.lines));
}

/** Plays the reference, and refuses a game that could not be asked of students. */
export async function playReference(reference: Reference, list: InputList, rolls: readonly Roll[]): Promise<Game> {
  const session = await playWith(reference.program, list, drawsOf(rolls));
  const drawn = drawEvents(session).length;
  const game = gameOf(list, rolls.slice(0, drawn), session, reference.program.source.language);
  const refuse = (problem: string): never => {
    const typed = inputsOf(game).length;
    const draws = game.rolls.length > 0 ? ` (draws: ${formatRolls(game.rolls.slice(0, 12))})` : "";
    const message = `With these inputs${draws}, the reference ${problem}\n${session.errorOutput}`;
    throw new FileError({ ...list.place, line: list.place.line ?? (typed || undefined) }, message.trimEnd());
  };
  const failure = failureOf(list, game, session);
  if (failure) refuse(`${failure}. Correct the list, or the reference.`);
  if (drawn > 0 && reference.sizes.length === 0) {
    const fix = 'Say how many outcomes each has: for a die, add "draws": { "outcomes": 6 }.';
    throw new FileError(reference.sizesPlace, `The reference draws random numbers. ${fix}`);
  }
  if (drawn > mostDraws) refuse(`draws over ${mostDraws} numbers, which is the limit. Use a shorter game.`);
  const unsaveable = whyUnsaveable(game, list.place.file);
  if (unsaveable) refuse(`${unsaveable}.`);
  return game;
}

/** A student gets the reference's draws and nothing else of its run, so its output may depend on nothing else. */
export async function checkRepeatable(reference: Reference, list: InputList, game: Game): Promise<void> {
  const change = async (draws: readonly Draw[], run: number): Promise<string | undefined> => {
    const { program } = reference;
    const again = gameOf(list, game.rolls, await playWith(program, list, draws, run), program.source.language);
    const [before = [], after = []] = [game, again].map((each) => textOf(each).split("\n"));
    const at = [...before, undefined].findIndex((line, index) => line !== after[index]);
    return at < 0 ? undefined : `In "${list.name}" it gave "${before[at] ?? ""}", then "${after[at] ?? ""}".`;
  };
  for (const run of game.rolls.length > 0 || list.call || list.setup.args ? otherRuns.slice(0, 2) : otherRuns) {
    const seen = await change(drawsOf(game.rolls), run);
    if (!seen) continue;
    const fix = "Draw with rand(), Math.random() or Python's random.randint(), and do not print the date or the time.";
    const problem = "The output changes even when the inputs and draws are the same.";
    throw new FileError({ file: reference.file }, `${problem} ${seen} ${fix}`);
  }
  for (const shift of game.rolls.length > 0 ? [-0.4, 0.4] : []) {
    const seen = await change(drawsOf(game.rolls, shift), 1);
    if (!seen) continue;
    const problem = `The reference does not pick among ${reference.sizes.join(", ")} equally likely outcomes.`;
    const fix = 'Set "outcomes" to the size of what it draws, or to a list such as [6, 20] if the sizes take turns.';
    throw new FileError(reference.sizesPlace, `${problem} ${seen} ${fix}`);
  }
}

/** A reference with fewer outcomes than stated repeats exactly, yet students' formulas would disagree with it. */
export async function noteOnSizes(reference: Reference, list: InputList, rolls: readonly Roll[]): Promise<string[]> {
  const notes = [];
  for (const [index, of] of reference.sizes.entries()) {
    if (of > 100) continue;
    const outputs = new Set<string>();
    let isDrawn = true;
    for (let outcome = 1; outcome <= of; outcome++) {
      const game = await playReference(reference, list, rolls.with(index, { outcome, of }));
      outputs.add(textOf(game));
      isDrawn &&= game.rolls.length > index;
    }
    if (!isDrawn || outputs.size === of) continue;
    const seen = `The ${of} outcomes of draw ${index + 1} gave only ${outputs.size} different games.`;
    notes.push(`course.json: ${seen} If the reference picks among fewer, correct "outcomes".`);
  }
  return notes;
}

/** Far enough apart to move the minute, the hour and the date. */
const otherRuns = [2, 4_000_003, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Why a transcript cannot hold this game, if it cannot. */
export function whyUnsaveable(game: Game, file: string): string | undefined {
  const text = formatGame(game);
  if (Buffer.byteLength(text) > largestTranscript) return "makes a transcript of over 1 MB, which is the limit";
  if (inputsOf(game).some((line) => line?.includes("[["))) return 'is typed [[, which only "input": "batch" allows';
  const outline = (turns: Game["turns"], read: (output: string) => string): string =>
    JSON.stringify(turns.map(({ output, input }) => [read(output), input]));
  const isKept =
    !/[\0\ufffd]/.test(text) && outline(parseGame(text, file).turns, plainText) === outline(game.turns, String);
  return isKept ? undefined : "prints a control character or a byte that is not UTF-8, which a transcript cannot hold";
}
