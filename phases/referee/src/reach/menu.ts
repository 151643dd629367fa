// Finds which opening question chooses the level, and what to type for each, by what the answers change.
import { numbersIn } from "../lexicon/phrases.ts";
import { levelKeysIn, levelNames, namesLevels } from "./answers.ts";
import { readChoices, unique } from "./choices.ts";
import type { Explorer, Opening } from "./opening.ts";
import { type Habits, LARGEST, Search } from "./search.ts";
import { levels, sizeOf, spanOf } from "./setup.ts";

export interface Menu {
  /** Its place among the opening questions. */
  at: number;
  /** For levels 1, 2 and 3. */
  keys: readonly string[];
}

/** What one answer leads to. Undefined if it does not lead on to the next question. */
type Effect = { top: number | undefined; numbers: string } | undefined;

export async function findMenu(
  explorer: Explorer,
  opening: Opening,
  habits: Habits | undefined,
): Promise<Menu | undefined> {
  const { questions } = opening;
  const { lexicon } = explorer;
  const { levels: tops = [] } = explorer.rules;
  const named = questions.findLastIndex(({ output }) => namesLevels(lexicon, output));
  for (const at of unique([named, ...[...questions.keys()].reverse()])) {
    const question = questions[at];
    if (!question) continue;
    const { lists, yes, isAbout } = readChoices(lexicon, question.output);
    const isNamed =
      at === named ||
      isAbout("level") ||
      (tops.length > 0 && tops.every((top) => numbersIn(question.output).includes(top)));
    if (
      !isNamed &&
      (yes.length > 0 || isAbout("name", "pause", "lowest", "highest") || (lists.length === 0 && isAbout("attempts")))
    )
      continue;
    const shown = lists.map((list) => levelKeysIn(lexicon, list)).filter((keys) => keys.length > 0);
    const spelt = shown.flatMap((keys) => [
      keys.map((key) => key.toLowerCase()),
      keys,
      keys.map((key) => key.slice(0, 1).toLowerCase()),
    ]);
    const ways = [...spelt, levels.map(String), ...(isNamed ? [tops.map(String), levelNames] : [])];
    let accepted: readonly string[] | undefined;
    for (const keys of ways.filter(
      (each, place) => each.length > 0 && ways.findIndex((other) => `${other}` === `${each}`) === place,
    )) {
      const effects: Effect[] = [];
      for (const [place, key] of keys.entries())
        effects.push(await effectOf(explorer, opening, habits, at, key, place));
      const working = effects.filter((effect) => effect !== undefined);
      // An answer that is itself the top gives a range, not a level.
      const movesTop =
        new Set(working.flatMap(({ top }) => top ?? [])).size > 1 &&
        effects.some((effect, place) => effect && effect.top !== Number(keys[place]));
      const changesRules = spelt.includes(keys as string[]) && new Set(working.map(({ numbers }) => numbers)).size > 1;
      if (movesTop || (changesRules && (isNamed || working.length > 2)))
        return { at, keys: isNamed ? keys : bySize(keys, effects) };
      if (working.length > 1) accepted ??= keys;
    }
    if (isNamed) return { at, keys: accepted ?? ways[0] ?? [] };
  }
  return undefined;
}

async function effectOf(
  explorer: Explorer,
  { questions }: Opening,
  habits: Habits | undefined,
  at: number,
  line: string,
  place: number,
): Promise<Effect> {
  const path = questions.map((question, nth) => (nth === at ? { ...question, line } : question));
  const [usual, reply] = [await explorer.after(questions), await explorer.after(path, !/^\d+$/.test(line))];
  if (reply.ending !== "waiting") return undefined;
  const level = levels[place];
  const span = spanOf(explorer.rules, { level });
  const { ask } = explorer.moment(path, level);
  // One draw for every answer, so that only the answer can move the secret.
  const draw = `highest/${sizeOf(spanOf(explorer.rules, { level: 3 }))}`;
  const search = new Search((guess) => ask({ draw }, guess), span, habits);
  const knowsSides = habits !== undefined && habits.leanings.size > 0;
  const isSamePrompt = reply.tail === usual.tail;
  const top =
    knowsSides && (isSamePrompt || (await search.standsAlone(span[1])))
      ? ((await search.winner(span[1], LARGEST, false)) ??
        (habits.wins.size > 0 ? undefined : search.estimate(span[1])?.value))
      : undefined;
  if (!isSamePrompt && top === undefined) return undefined;
  const next = await explorer.after(path.slice(0, at + 1));
  return { top, numbers: String(numbersIn(next.output).filter((number) => String(number) !== line)) };
}

/** Digits mean what the course says. Words and letters that name no level go in order of size. */
function bySize(keys: readonly string[], effects: readonly Effect[]): readonly string[] {
  const topOf = (key: string) => effects[keys.indexOf(key)]?.top ?? 0;
  return keys.some((key) => /\d/.test(key)) ? keys : keys.toSorted((a, b) => topOf(a) - topOf(b));
}
