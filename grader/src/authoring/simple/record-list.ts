import { createHash } from "node:crypto";
import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { knownLines } from "../../grading/courses/simple/known-lines.ts";
import { drawEvents, inputsOf } from "../../grading/courses/simple/play.ts";
import { drawsOf, formatRolls, type Roll } from "../../grading/courses/simple/rolls.ts";
import type { Game } from "../../grading/courses/simple/types.ts";
import { checkRepeatable, mostDraws, playReference, playWith, type Reference } from "./reference.ts";

export const seedsTried = 60;
const alwaysKept = 4;
const mostKept = 12;
/** A draw with this many outcomes or fewer should show each of them in some game. */
const fewOutcomes = 10;
const fewCombinations = 16;

/** Plays one list under many fixed seeds, and keeps the first few games and each that shows something new. */
export async function recordList(reference: Reference, list: InputList): Promise<{ games: Game[]; notes: string[] }> {
  const games = new Map<string, Game>();
  const seen = new Set<string>();
  for (let seed = 1; seed <= seedsTried && games.size < mostKept; seed++) {
    const game = await playReference(reference, list, pickRolls(reference.sizes, list.name, seed));
    const key = formatRolls(game.rolls);
    const features = featuresOf(game);
    if (games.has(key) || (games.size >= alwaysKept && features.every((feature) => seen.has(feature)))) continue;
    await checkRepeatable(reference, list, game);
    games.set(key, game);
    for (const feature of features) seen.add(feature);
    if (game.rolls.length === 0) break;
  }
  const kept = [...games.values(), ...(await gamesCombining(reference, list, [...games.values()]))];
  return { games: kept, notes: notesOn(list, kept) };
}

/**
 * Games in which each line of the list meets each outcome of a small draw, and each pair where two are drawn in a row.
 * They step the draws of one game through their outcomes like the wheels of a counter.
 */
async function gamesCombining(reference: Reference, list: InputList, known: readonly Game[]): Promise<Game[]> {
  const start = pickRolls(reference.sizes, list.name, 3);
  if (known.every(({ rolls }) => rolls.length === 0)) return [];
  const size = Math.max(...start.map(({ of }) => (of <= fewOutcomes ? of : 1)));
  const wheels = size ** 2 <= fewCombinations && (await drawsTwiceInATurn(reference, list, start)) ? 2 : 1;
  const combinations = ({ rolls }: Game): string[] =>
    rolls.flatMap(({ of }, at) =>
      of <= fewOutcomes
        ? `${at} ${formatRolls(rolls.slice(at, at + wheels).filter((roll) => roll.of <= fewOutcomes))}`
        : [],
    );
  const seen = new Set(known.flatMap(combinations));
  const games: Game[] = [];
  for (let step = 0; step < size ** wheels; step++) {
    const turnOf = (at: number): number => Math.floor(step / size ** (at % wheels)) % size;
    const rolls = start.map(({ outcome, of }, at) => ({ outcome: ((outcome - 1 + turnOf(at)) % of) + 1, of }));
    const game = await playReference(reference, list, rolls);
    if (combinations(game).every((each) => seen.has(each))) continue;
    await checkRepeatable(reference, list, game);
    for (const each of combinations(game)) seen.add(each);
    games.push(game);
  }
  return games;
}

async function drawsTwiceInATurn({ program }: Reference, list: InputList, rolls: readonly Roll[]): Promise<boolean> {
  const turns = drawEvents(await playWith(program, list, drawsOf(rolls))).map(({ turn }) => turn);
  return new Set(turns).size < turns.length;
}

/** The first two seeds begin with the highest and the lowest outcomes, where a range that is off by one shows. */
export function pickRolls(sizes: readonly number[], list: string, seed: number): Roll[] {
  return Array.from({ length: sizes.length === 0 ? 0 : mostDraws }, (_, index) => {
    const of = sizes[index % sizes.length] as number;
    if (index < sizes.length && seed <= 2) return { outcome: seed === 1 ? of : 1, of };
    const chance = createHash("sha256").update(`${list}/${seed}/${index}`).digest().readUInt32BE();
    return { outcome: (chance % of) + 1, of };
  });
}

function featuresOf(game: Game): string[] {
  const outcomes = game.rolls.filter(({ of }) => of <= fewOutcomes).map((roll) => formatRolls([roll]));
  // A rare line in a later turn shows mistakes, such as in a running total, that it cannot show in the first.
  const lines = game.turns.flatMap((turn, index) =>
    [...knownLines([{ ...game, turns: [turn] }]).all].map((shape) => `${Math.min(index, 2)} ${shape}`),
  );
  return [...lines, ...outcomes];
}

function notesOn({ name, lines, call }: InputList, games: readonly Game[]): string[] {
  const read = Math.max(...games.map((game) => inputsOf(game).length));
  const unread = lines.findIndex((line, index) => index >= read && line !== "");
  const unwritten = Object.keys(games[0]?.writes ?? {}).filter((path) =>
    games.every(({ writes }) => writes?.[path] === null),
  );
  const notes = unwritten.map(
    (path) => `course.json: In "${name}" the reference leaves no ${path}, so students must not.`,
  );
  if (unread >= 0 && !call)
    notes.push(`inputs/${name}.txt:${unread + 1}: The reference ends before it reads this line.`);
  if (games.every(({ waits }) => waits)) {
    notes.push(`inputs/${name}.txt: The reference still waits for input after the last line, so students' must too.`);
  }
  return notes;
}
