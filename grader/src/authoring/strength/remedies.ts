import type { Program } from "../../core/dialogue/types.ts";
import { UserError } from "../../core/errors.ts";
import { asFixedText } from "../../core/transcript/line-pattern.ts";
import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { judge } from "../../grading/courses/simple/judge.ts";
import { knownLines } from "../../grading/courses/simple/known-lines.ts";
import { inputsOf, playTrial } from "../../grading/courses/simple/play.ts";
import type { CheckedGame, Game, Trial } from "../../grading/courses/simple/types.ts";
import { pickRolls } from "../simple/record-list.ts";
import { playReference, type Reference } from "../simple/reference.ts";
import { type Hunches, inTurns, variantsOf } from "./variants.ts";

const mostVariants = 240;
/** Each of these runs needs a process of its own. */
const mostLaunches = 40;

/** Gives the way to find, for a mutant that passes these games, what would catch it. */
export function remediesFor(
  reference: Reference,
  lists: readonly InputList[],
  games: readonly CheckedGame[],
): (mutant: Program) => Promise<string | undefined> {
  const known = knownLines(games);
  const variants = inTurns(lists.map((list) => variantsOf(list, hunchesFor(reference, list, games))));
  const launches = variants.filter(({ setup }) => setup.args?.length || setup.files?.length).slice(mostLaunches);
  const candidates = variants.filter((each) => !launches.includes(each)).slice(0, mostVariants);
  const played = new Map<InputList, Promise<(Game & Trial) | undefined>>();

  async function asked(list: InputList): Promise<(Game & Trial) | undefined> {
    try {
      const game = await playReference(reference, list, pickRolls(reference.sizes, list.name, 1 + played.size));
      const turns = game.turns.map((turn) => ({ ...turn, output: asFixedText(turn.output) }));
      return game.waits ? undefined : { ...game, turns, setup: list.setup, lines: inputsOf(game) };
    } catch (error) {
      // The reference refuses this input, so it is none of the task's.
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  return async (mutant) => {
    const fails = async (game: Game & Trial): Promise<boolean> =>
      judge(game, await playTrial(mutant, game), { known, strict: false, language: mutant.source.language }) !==
      undefined;
    for (const game of games.filter(({ setup }) => setup.match.output === "lenient")) {
      const setup = { ...game.setup, match: { ...game.setup.match, output: "trimmed" as const } };
      if (await fails({ ...game, setup })) return `"match": { "output": "trimmed" } would catch it.`;
    }
    for (const [at, list] of candidates.entries()) {
      if (!played.has(list)) played.set(list, asked(list));
      const game = await played.get(list);
      if (!game || !(await fails(game))) continue;
      // It is tried first from now on, so that few new inputs serve many mutants.
      candidates.unshift(...candidates.splice(at, 1));
      return remedyOf(list, game);
    }
    return undefined;
  };
}

function remedyOf({ name }: InputList, { call, input, lines, setup, rolls }: Game & Trial): string {
  if (call) return `Add the call ${JSON.stringify(call)} to catch it.`;
  const text = input ?? lines.map((line) => `${line ?? "[[end of input]]"}\n`).join("");
  const parts = [
    ...(setup.args ? [`"args": ${JSON.stringify(setup.args)}`] : []),
    ...(text || !setup.args ? [`the input ${JSON.stringify(text)}`] : []),
  ];
  const drawn = rolls.length > 0 ? ", under some draws" : "";
  return `A check like "${name}" with ${parts.join(" and ")} would catch it${drawn}.`;
}

function hunchesFor({ program }: Reference, list: InputList, games: readonly CheckedGame[]): Hunches {
  const numbersIn = (text: string): number[] => (text.match(/(?<![\w.])\d+(?:\.\d+)?/g) ?? []).map(Number);
  const output = games.find((game) => game.list === list.name)?.turns.at(-1)?.output ?? "";
  const words = program.source.files.flatMap(({ text }) => text.match(/(?<=["'])\p{L}{1,12}(?=["'])/gu) ?? []);
  return {
    numbers: [...new Set(program.code.flatMap(({ text }) => numbersIn(text)))].sort((a, b) => b - a).slice(0, 12),
    words: [...new Set(words)].slice(0, 8),
    results: numbersIn(output),
  };
}
