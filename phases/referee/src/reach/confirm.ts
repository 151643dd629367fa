// Confirms by play that a program is waiting for a guess, and learns how it answers one.
import { claims } from "../lexicon/claims.ts";
import { type Side, sides, sidesIn } from "../lexicon/direction.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { hasWords, phrasesOf, shapesOf } from "../lexicon/phrases.ts";
import { isBroken, type Reply } from "./reply.ts";
import { type Found, type Habits, LARGEST, Search } from "./search.ts";
import { along, drawFor, isInside, type Setup, type Span, sizeOf } from "./setup.ts";

/** A secret, and the setup in which the program holds it. */
export interface Secret extends Found {
  setup: Setup;
}

/** A moment at which the program waits, and may be waiting for a guess. */
export interface Moment {
  span: Span;
  /** The secret that the first setup steers towards. */
  wanted: number;
  ask(setup: Setup, guess: number): Promise<Reply>;
  lexicon: Lexicon;
}

export interface Confirmed extends Secret {
  search: Search;
  isSteered: boolean;
}

const SHARES = [0.245, 0.115, 0.455, 0.605, 0.335, 0.815];
/** No menu has a key above this, so no menu's answer is mistaken for a secret. */
const LAST_KEY = 9;
/** A question such as "how many?" must not be given a number that the program cannot cope with. */
const FURTHEST_UNINVITED = 20_000;

const searchIn = (moment: Moment, setup: Setup): Search => new Search((guess) => moment.ask(setup, guess), moment.span);

/** The quick proof: the steered secret gets a reply that neither of its neighbours does. */
export async function confirmSteered(moment: Moment): Promise<Confirmed | undefined> {
  const { wanted, span } = moment;
  const setup = { draw: drawFor(wanted, span) };
  const search = searchIn(moment, setup);
  if (!(await search.standsAlone(wanted))) return undefined;
  if (wanted <= LAST_KEY) {
    // It may be a menu's key, unless another draw moves that reply to another number.
    const other = await moment.ask({ draw: drawFor(wanted - 2, span) }, wanted - 2);
    if (other.shape !== (await search.at(wanted)).shape || other.shape === (await search.at(wanted - 2)).shape)
      return undefined;
  }
  return { setup, value: wanted, certainty: "won", search, isSteered: true };
}

/**
 * The full proof: the place where the replies change moves with the draw, or has a side on either hand.
 * `scans` tries every guess. With `isLastResort` there is no question to mistake it for, so any one guess that stands alone will do.
 */
export async function confirm(
  moment: Moment,
  { scans = false, isLastResort = false } = {},
): Promise<Confirmed | undefined> {
  const { wanted, span } = moment;
  const roomOf = (value: number) => Math.min(value - span[0], span[1] - value);
  const tries: { setup: Setup; search: Search; likely: number; winner?: number }[] = [];
  for (const [run, target] of [wanted, ...SHARES.map((share) => along(span, share))].entries()) {
    const setup = { draw: drawFor(target, span), ...(run > 0 && { run }) };
    const search = searchIn(moment, setup);
    const furthest = (await namedSide(moment, search, span[1])) === "low" ? LARGEST : FURTHEST_UNINVITED;
    const likely = run === 1 ? (tries[0]?.winner ?? target) : target;
    const winner = await search.winner(likely, Math.max(furthest, span[1] + 1), scans && run === 0);
    tries.push({ setup, search, likely: target, winner });
    const edges = new Set(tries.map((each) => String(each.winner ?? each.search.edges())));
    const isCramped = tries.every(
      (each) => each.winner !== undefined && roomOf(each.winner) < sizeOf(span) / 8 && isInside(each.winner, span),
    );
    const isSpreadOut = tries.some((each) => (each.winner ?? 0) > along(span, 0.5));
    if (
      (edges.size >= 3 && !(isCramped && isSpreadOut)) ||
      (run === 2 && edges.size === 1) ||
      (run >= 3 && !isSpreadOut)
    )
      break;
  }
  const won = tries.flatMap(({ winner, ...rest }) => (winner === undefined ? [] : { ...rest, value: winner }));
  // The one that has most room on both sides. In a range of the program's own, that is the middle one.
  const sorted = won.toSorted((a, b) => a.value - b.value);
  const fillsSpan =
    won.every(({ value }) => isInside(value, span)) && won.some(({ value }) => value > along(span, 0.5));
  const middle = fillsSpan
    ? won.toSorted((a, b) => roomOf(b.value) - roomOf(a.value))[0]
    : sorted[Math.floor(won.length / 2)];
  const moves = won.some(({ value }) => value !== middle?.value);
  if (middle && (moves || isLastResort || (await hasTwoSides(moment, middle.search, middle.value))))
    return { setup: middle.setup, value: middle.value, certainty: "won", search: middle.search, isSteered: false };
  for (const { setup, search, likely } of tries) {
    const value = await turningPoint(moment, search, tries, likely);
    if (value !== undefined) return { setup, value, certainty: "assumed", search, isSteered: value === likely };
  }
  return undefined;
}

async function namedSide(moment: Moment, search: Search, guess: number): Promise<Side | undefined> {
  const { output } = await search.at(guess);
  const { lexicon } = moment;
  return phrasesOf(output).flatMap(({ text }) => sidesIn(lexicon, text, guess))[0];
}

/** A side answers the next guess outwards alike, as a menu's keys do not, and is no crash. */
async function isSide(search: Search, guess: number, outwards: number): Promise<boolean> {
  const { shape, ending } = await search.at(guess);
  return !isBroken(ending) && shape === (await search.at(guess + outwards)).shape;
}

async function hasTwoSides(moment: Moment, search: Search, value: number): Promise<boolean> {
  const shapeAt = async (offset: number) => (await search.at(value + offset)).shape;
  const isWide = (step: number) => isSide(search, value + step, step);
  if (value > 4 && (await shapeAt(-1)) !== (await shapeAt(1)) && (await isWide(-1)) && (await isWide(1))) return true;
  const { lexicon } = moment;
  const { output, ending } = await search.at(value);
  const [verdict] = phrasesOf(output).filter(({ text }) => claims(lexicon, text, "win"));
  const named = [await namedSide(moment, search, value - 1), await namedSide(moment, search, value + 1)];
  return (
    (verdict !== undefined && (value > LAST_KEY || ending !== "waiting")) ||
    (named[0] !== named[1] && named.every(Boolean))
  );
}

/** For a game that cannot be won: the middle of the changes that the draw moves, or else of those between two sides. */
async function turningPoint(
  moment: Moment,
  search: Search,
  all: readonly { search: Search }[],
  likely: number,
): Promise<number | undefined> {
  let edges = search.edges().filter((edge) => all.some((other) => !other.search.edges().includes(edge)));
  if (edges.length === 0) {
    const named: { guess: number; side: Side }[] = [];
    for (const guess of search.edges().flatMap((edge) => [edge - 1, edge])) {
      const side = await namedSide(moment, search, guess);
      if (side) named.push({ guess, side });
    }
    const turn = named.findIndex(({ side }) => side !== named[0]?.side);
    const [below, above] = [named[turn - 1]?.guess ?? 0, named[turn]?.guess ?? 0];
    const hasSides = turn > 0 && (await isSide(search, below, -1)) && (await isSide(search, above, 1));
    edges = hasSides ? [below + 1, above] : [];
  }
  const [first, last] = [edges[0], edges.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  return Math.abs((first + last - 1) / 2 - likely) <= 1 ? likely : Math.ceil((first + last - 1) / 2);
}

export interface Voice extends Habits {
  /** Phrases that only the answer to a guess has. */
  verdicts: ReadonlySet<string>;
}

/** Hints may change with the distance, so both sides are tried at the same ones, as far as there is room. */
const DISTANCES = [3, 8, 14, 24, 45];

export async function habitsOf({ search, value, certainty }: Confirmed, span: Span, prompt: string): Promise<Voice> {
  const room = { low: value - span[0], high: value < span[1] ? span[1] - value : value };
  const repliesAt = async (side: Side, distances: readonly number[]) => {
    const replies: (readonly string[])[] = [];
    for (const distance of new Set(distances.map((each) => Math.min(each, room[side] - Number(room[side] > 1)))))
      if (distance > 0)
        replies.push(shapesOf((await search.at(value + (side === "low" ? -distance : distance))).output));
    return replies.flat().filter((shape) => !shapesOf(prompt).slice(-1).includes(shape));
  };
  const far = { low: await repliesAt("low", DISTANCES), high: await repliesAt("high", DISTANCES) };
  const next = { low: await repliesAt("low", [1]), high: await repliesAt("high", [1]) };
  const around: (readonly string[])[] = [];
  for (const offset of [-2, -1, 1, 2]) around.push(shapesOf((await search.at(value + offset)).output));
  const leanings = new Map<string, Side>();
  // A comparison that is out by one, or made on text, spoils only the guesses next to the secret and at the ends.
  for (const seen of [far, { low: [...far.low, ...next.low], high: [...far.high, ...next.high] }]) {
    for (const side of sides) {
      const other = seen[side === "low" ? "high" : "low"];
      for (const shape of seen[side])
        if (!other.includes(shape) && !leanings.has(shape) && !around.every((shapes) => shapes.includes(shape)))
          leanings.set(shape, side);
    }
  }
  const win = certainty === "won" ? await search.at(value) : undefined;
  const misses = [...far.low, ...far.high, ...next.low, ...next.high, ...shapesOf(prompt)];
  const cheer = shapesOf(win?.output ?? "").find((shape) => hasWords(shape) && !misses.includes(shape));
  const near = [next.low, next.high].flatMap((shapes) =>
    shapes.filter((shape) => shape === shapes.find(hasWords) || leanings.has(shape)),
  );
  const isInRange = isInside(value, span);
  const verdicts = new Set(
    [...near, ...(isInRange ? far.low.filter((shape) => leanings.has(shape)) : []), cheer ?? []].flat(),
  );
  return { wins: new Set(win ? [win.shape] : []), leanings, verdicts, cheer };
}
