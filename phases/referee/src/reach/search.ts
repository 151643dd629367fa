// Finds a secret with no help from words. Under one setup the reply depends on the guess alone, so the replies cut the
// number line into stretches, and the secret is the guess whose reply stands alone.
import type { Side } from "../lexicon/direction.ts";
import { shapesOf } from "../lexicon/phrases.ts";
import { isBroken, type Reply } from "./reply.ts";
import { along, isInside, type Span } from "./setup.ts";

export interface Found {
  value: number;
  /** `assumed`: the replies fit this value, but it does not win. `beyond`: the secret lies here or further out. */
  certainty: "won" | "assumed" | "beyond";
}

/** What has been learnt of a program's replies. */
export interface Habits {
  /** The shapes of whole replies to a right guess. */
  wins: ReadonlySet<string>;
  /** The first phrase of such a reply that no miss gets. */
  cheer?: string;
  /** The shapes of phrases that answer guesses on one side only. */
  leanings: ReadonlyMap<string, Side>;
}

export const LARGEST = 2 ** 31 - 1;
const MOST_HALVINGS = 80;
/** A hint such as "very close" hides the secret within a stretch, but only a short one. */
const LONGEST_HINT = 40;
const LONGEST_SCAN = 1100;

export function leaningOf(leanings: Habits["leanings"], output: string): Side | undefined {
  const [side, other] = new Set(shapesOf(output).flatMap((shape) => leanings.get(shape) ?? []));
  return other ? undefined : side;
}

export const isWin = ({ wins, cheer }: Habits, { shape, output }: Reply): boolean =>
  wins.has(shape) || shapesOf(output).includes(cheer ?? "");

export class Search {
  readonly replies = new Map<number, Reply>();

  constructor(
    private readonly ask: (guess: number) => Promise<Reply>,
    private readonly span: Span,
    private readonly habits: Habits = { wins: new Set(), leanings: new Map() },
  ) {}

  async at(guess: number): Promise<Reply> {
    const reply = this.replies.get(guess) ?? (await this.ask(guess));
    this.replies.set(guess, reply);
    return reply;
  }

  async standsAlone(guess: number): Promise<boolean> {
    const reply = await this.at(guess);
    if (isWin(this.habits, reply)) return true;
    if (this.#sideAt(guess)) return false;
    return reply.shape !== (await this.at(guess + 1)).shape && reply.shape !== (await this.at(guess - 1)).shape;
  }

  /** The guess that wins, looking no higher than `furthest`. With `scans`, every guess is tried if nothing else helps. */
  async winner(likely: number, furthest: number, scans: boolean): Promise<number | undefined> {
    const [first, last] = this.span;
    // A fault at an end must not make the whole range look alike.
    const inner = this.habits.leanings.size > 0 ? [] : [along(this.span, 0.1), along(this.span, 0.9)];
    for (const guesses of [[likely], [likely - 1, likely + 1], [first, last, ...inner]]) {
      for (const guess of guesses) if (this.#mayBe(guess) && (await this.#isKnownWin(guess))) return guess;
      if (guesses.length === 1 && (await this.#endsGame(likely))) return likely;
    }
    const outward = [last + 1];
    while ((outward.at(-1) ?? 0) < furthest) outward.push(Math.min((outward.at(-1) ?? 0) * 8, furthest));
    for (const guess of [likely, ...outward, first - 1, first - 2, first - 200]) {
      if (this.#mayBe(guess) && (await this.#isKnownWin(guess))) return guess;
      const found = (await this.#halve()) ?? (await this.#insideStretches());
      if (found !== undefined) return found;
    }
    for (let guess = first; scans && guess <= Math.min(last, first + LONGEST_SCAN); guess++)
      if ((await this.#isKnownWin(guess)) || (await this.#endsGame(guess - 1))) return this.#loner();
    return this.#loner();
  }

  /** Where the secret must be if no guess wins, by the sides alone. */
  estimate(likely: number): Found | undefined {
    const [least, most] = this.#open();
    if (least === -LARGEST && most === LARGEST) return undefined;
    const [from, to] = least > most ? [most, least] : [least, most];
    if (isInside(likely, [from, to])) return { value: likely, certainty: "assumed" };
    if (least === -LARGEST || most === LARGEST)
      return { value: Math.min(most === LARGEST ? least : most, LARGEST), certainty: "beyond" };
    return { value: to - from > 1 ? Math.round((from + to) / 2) : likely < from ? from : to, certainty: "assumed" };
  }

  /** Each guess whose reply differs from that of the guess before it. */
  edges(): number[] {
    return this.#changes().flatMap(([below, above]) => (above - below === 1 ? above : []));
  }

  #sideAt(guess: number): Side | undefined {
    return leaningOf(this.habits.leanings, this.replies.get(guess)?.output ?? "");
  }

  #open(): Span {
    const on = (side: Side) => [...this.replies.keys()].filter((guess) => this.#sideAt(guess) === side);
    const most = Math.min(LARGEST + 1, ...on("high")) - 1;
    return [Math.max(-LARGEST - 1, ...on("low").filter((guess) => guess <= most)) + 1, most];
  }

  /** A comparison that is out by one puts the secret just outside what the sides allow. */
  #mayBe(guess: number): boolean {
    const [least, most] = this.#open();
    return guess >= least - 1 && guess <= most + 1;
  }

  async #isKnownWin(guess: number): Promise<boolean> {
    return isWin(this.habits, await this.at(guess));
  }

  async #endsGame(guess: number): Promise<boolean> {
    if (!(await this.standsAlone(guess))) return false;
    const [below, { tail, ending }, above] = [await this.at(guess - 1), await this.at(guess), await this.at(guess + 1)];
    return tail !== below.tail && tail !== above.tail && !isBroken(ending);
  }

  #changes(): Span[] {
    const tried = [...this.replies].sort(([a], [b]) => a - b);
    return tried.flatMap(([guess, { shape }], at): Span[] => {
      const [next, reply] = tried[at + 1] ?? [];
      return next !== undefined && reply?.shape !== shape ? [[guess, next]] : [];
    });
  }

  async #halve(): Promise<number | undefined> {
    while (this.replies.size < MOST_HALVINGS) {
      const [least, most] = this.#open();
      const gap = this.#changes().find(([below, above]) => above - below > 1 && above > least && below < most);
      if (!gap) break;
      const middle = Math.floor((gap[0] + gap[1]) / 2);
      if (await this.#isKnownWin(middle)) return middle;
    }
    for (const edge of this.edges()) {
      for (const guess of [edge, edge - 1].filter((each) => this.#mayBe(each)))
        if ((await this.#isKnownWin(guess)) || (await this.#endsGame(guess))) return guess;
    }
    return undefined;
  }

  /** From the middle of each short stretch outwards. */
  async #insideStretches(): Promise<number | undefined> {
    const [first, last] = this.span;
    const edges = [...new Set([first, ...this.edges(), last + 1])].sort((a, b) => a - b);
    for (const [at, from] of edges.entries()) {
      const length = (edges[at + 1] ?? from) - from;
      const middle = from + (length - 1) / 2;
      const guesses = Array.from({ length: length > LONGEST_HINT ? 0 : length }, (_, offset) => from + offset);
      for (const guess of guesses.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
        if (!this.#mayBe(guess) || this.#sideAt(from)) continue;
        const { shape } = await this.at(guess);
        if ((await this.#isKnownWin(guess)) || (shape !== (await this.at(from)).shape && (await this.#endsGame(guess))))
          return guess;
      }
    }
    return undefined;
  }

  /** For a game that goes on after a win, or crashes at it: the one reply that no other guess gets. */
  async #loner(): Promise<number | undefined> {
    const all = [...this.replies.values()].map(({ shape }) => shape);
    const loners: number[] = [];
    for (const [guess, { shape }] of [...this.replies]) {
      if (await this.#isKnownWin(guess)) return guess;
      const isUnique = all.indexOf(shape) === all.lastIndexOf(shape);
      if (isUnique && this.#mayBe(guess) && (await this.standsAlone(guess))) loners.push(guess);
    }
    // Once a win is known, an odd reply is only that.
    return this.habits.cheer ? undefined : (loners.find((guess) => isInside(guess, this.span)) ?? loners[0]);
  }
}
