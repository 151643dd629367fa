import type { Draw, Program, Session } from "../../core/dialogue/types.ts";
import { diffTranscript } from "../../core/transcript/diff.ts";
import { FileError, type Place } from "../../grading/config/file-error.ts";
import { formatGame, type Game, inputsOf, parseGame } from "../../grading/courses/simple/games.ts";
import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { answering, drawEvents } from "../../grading/courses/simple/play.ts";
import { drawsOf, formatRolls, type Roll } from "../../grading/courses/simple/rolls.ts";

export interface Reference {
  program: Program;
  file: string;
  /** How many outcomes each draw has, as a list that repeats, and where course.json says so. */
  sizes: readonly number[];
  sizesPlace: Place;
}

export const mostDraws = 1000;

/** Plays the reference, and refuses a game that could not be asked of students. */
export async function playReference(reference: Reference, list: InputList, rolls: readonly Roll[]): Promise<Game> {
  const session = await reference.program.play({ draws: drawsOf(rolls), run: 1 }, answering(list.lines));
  const drawn = drawEvents(session).length;
  const game = { rolls: rolls.slice(0, drawn), turns: session.turns, waits: session.ending.kind === "waiting" };
  const refuse = (problem: string): never => {
    const typed = inputsOf(game).length;
    const draws = game.rolls.length > 0 ? ` (draws: ${formatRolls(game.rolls.slice(0, 12))})` : "";
    const message = `With these inputs${draws}, the reference ${problem}\n${session.errorOutput}`;
    throw new FileError({ file: list.file, line: typed || undefined }, message.trimEnd());
  };
  const failure = failureOf(session);
  if (failure) refuse(`${failure}. Correct the list, or the reference.`);
  if (drawn > 0 && reference.sizes.length === 0) {
    const fix = 'Say how many outcomes each has: for a die, add "draws": { "outcomes": 6 }.';
    throw new FileError(reference.sizesPlace, `The reference draws random numbers. ${fix}`);
  }
  if (drawn > mostDraws) refuse(`draws over ${mostDraws} numbers, which is the limit. Use a shorter game.`);
  if (game.turns.every(({ output }) => output.trim() === "")) refuse("prints nothing, so an empty program would pass.");
  if (!survivesSaving(game, list.file))
    refuse(
      "plays a game that a transcript cannot hold. Take [[ out of the inputs, and control characters out of the output.",
    );
  return game;
}

/** A student gets the reference's draws and nothing else of its run, so its output may depend on nothing else. */
export async function checkRepeatable(reference: Reference, list: InputList, game: Game): Promise<void> {
  const change = async (draws: readonly Draw[], run: number): Promise<string | undefined> => {
    const { turns } = await reference.program.play({ draws, run, freshProcess: run === 2 }, answering(list.lines));
    const [before = [], after = []] = [game.turns, turns].map((all) => all.flatMap(({ output }) => output.split("\n")));
    const at = [...before, undefined].findIndex((line, index) => line !== after[index]);
    return at < 0
      ? undefined
      : `Under inputs/${list.name}.txt it printed "${before[at] ?? ""}", then "${after[at] ?? ""}".`;
  };
  for (const run of game.rolls.length > 0 ? otherRuns.slice(0, 2) : otherRuns) {
    const seen = await change(drawsOf(game.rolls), run);
    if (!seen) continue;
    const fix = "Draw with rand(), Math.random() or Python's random.randint(), and do not print the date or the time.";
    const problem = "The output changes even when the inputs and draws are the same.";
    throw new FileError({ file: reference.file }, `${problem} ${seen} ${fix}`);
  }
  for (const shift of game.rolls.length > 0 ? [-0.4, 0.4] : []) {
    // Each draw moves within its own outcome, which only a program that tells more outcomes apart can notice.
    const moved = drawsOf(game.rolls).map((draw) => ({ ...draw, fraction: draw.fraction + shift / draw.modulus }));
    const seen = await change(moved, 1);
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
      outputs.add(JSON.stringify(game.turns));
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

function failureOf({ ending, events }: Session): string | undefined {
  if (events.some(({ kind }) => kind === "input-left-open")) return "never closes its input, so it never ends";
  if (events.some(({ kind }) => kind === "reads-past-line"))
    return 'reads past the end of a line, as scanf("%d\\n") does';
  if (ending.kind === "crashed") return `crashes: ${ending.reason}`;
  if (ending.kind === "stuck") return "runs on without asking or ending";
  return ending.kind === "endless-output" ? "prints without end" : undefined;
}

function survivesSaving(game: Game, file: string): boolean {
  if (inputsOf(game).some((line) => line?.includes("[["))) return false;
  const saved = parseGame(formatGame(game), file);
  const sameInputs = JSON.stringify(inputsOf(saved)) === JSON.stringify(inputsOf(game));
  return sameInputs && !diffTranscript(saved.turns, game.turns, { strict: true });
}
