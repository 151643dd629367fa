// Explains each printed number by what it follows from game to game. Its label only names what play leaves open.
import { mentions } from "../lexicon/claims.ts";
import { type Figure, figuresIn } from "../lexicon/labels.ts";
import { rememberingFor } from "../lexicon/lexicon.ts";
import { hasWords, type Phrase } from "../lexicon/phrases.ts";
import type { Observed } from "../observe/observe.ts";
import type { Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import type { Route } from "../reach/route.ts";
import { endingOf } from "./answers.ts";

export interface Shown extends Figure {
  /** The same for the same place in the same phrase, in any game. */
  slot: string;
  phrase: Phrase;
  /** The words above it, where it has none beside it, as in a table. */
  heading?: Phrase;
}

const figuresOf = rememberingFor(figuresIn);

export const numbersOf = ({ lexicon }: Route, phrases: readonly Phrase[]): readonly Shown[] =>
  phrases.flatMap((phrase, at) => {
    const heading =
      hasWords(phrase.text) && !/[|│║].*[|│║]/.test(phrase.text)
        ? undefined
        : phrases.slice(0, at).findLast(({ text }) => hasWords(text));
    const figures = figuresOf(lexicon, phrase.text);
    return figures.map(({ value, label, isInWords }, nth) => ({
      value,
      label,
      isInWords,
      phrase,
      heading,
      slot: `${heading?.shape ?? ""}${phrase.shape} ${nth}/${figures.length}`,
    }));
  });

/** The numbers at the end of each of some rounds. */
export class Endings {
  readonly #shown: Map<Round, readonly Shown[]>;
  readonly #clock = new Set<string>();
  readonly #inWins = new Map<string, { round: Round; value: number }[]>();

  constructor(
    private readonly observed: Observed,
    wins: readonly Round[],
    losses: readonly Round[] = [],
  ) {
    const read = (round: Round) => numbersOf(observed.route, endingOf(observed.route, round));
    this.#shown = new Map([...wins, ...losses].map((round) => [round, read(round)]));
    for (const round of wins)
      for (const { slot, value } of this.in(round))
        this.#inWins.set(slot, [...this.#sightings(slot), { round, value }]);
    for (const [usual, slow] of observed.paces) {
      const later = usual.attempts.length === slow.attempts.length ? read(slow) : [];
      for (const { slot, value } of read(usual)) {
        const twins = later.filter((each) => each.slot === slot);
        if (twins.length > 0 && value !== usual.secret.value && twins.every((twin) => twin.value !== value))
          this.#clock.add(slot);
      }
    }
  }

  in(round: Round): readonly Shown[] {
    return this.#shown.get(round) ?? [];
  }

  /** Whether a number is the same in wins of different lengths. */
  isConstant({ slot }: Shown): boolean {
    const seen = this.#sightings(slot);
    return (
      new Set(seen.map(({ round }) => round.attempts.length)).size > 1 &&
      new Set(seen.map(({ value }) => value)).size === 1
    );
  }

  /** Whether, in wins of different lengths, a number is always the same distance from `truth`. That distance, if so. */
  offsetFrom({ slot }: Shown, truth: (round: Round) => number): number | undefined {
    const seen = this.#sightings(slot);
    const [offset, other] = new Set(seen.map(({ round, value }) => value - truth(round)));
    return other === undefined && new Set(seen.map(({ round }) => truth(round))).size > 1 ? offset : undefined;
  }

  /** The count of attempts that an ending gives: the true one if it is there, or else the one that stands in its place. */
  countIn(round: Round): number | undefined {
    const used = round.attempts.length;
    const shown = this.in(round);
    const isList = ({ slot }: Shown) => shown.filter((each) => each.slot === slot).length > 1;
    const counts = shown.filter(
      (each) => !this.#clock.has(each.slot) && !this.isConstant(each) && (each.label ?? "attempts") === "attempts",
    );
    const follows = (each: Shown) => this.offsetFrom(each, ({ attempts }) => attempts.length);
    const stray = counts.find((each) => !isList(each) && each.value !== used && this.#mostlyCounts(each));
    if (stray) return stray.value;
    if (
      shown.some(
        (each) => each.value === used && !this.#clock.has(each.slot) && (counts.includes(each) || follows(each) === 0),
      )
    )
      return used;
    const stated = counts.filter((each) => !each.isInWords && !isList(each) && each.value !== round.secret.value);
    return (
      (stated.find(({ label }) => label) ?? stated.find((each) => Math.abs(follows(each) ?? 9) <= 1))?.value ??
      shown.find((each) => each.label === "attempts" && !each.isInWords && !isList(each))?.value
    );
  }

  /** A number that the words give as the secret, and that is not. */
  falseSecretIn(round: Round, isCandidate: (shown: Shown) => boolean): number | undefined {
    const isSecret = ({ value }: Shown) => Math.abs(value - round.secret.value) < 1;
    const named = this.in(round).filter((each) => each.label === "secret" && !each.isInWords && isCandidate(each));
    return named.some(isSecret) ? undefined : named[0]?.value;
  }

  /** A secret that was never rounded plays like the whole number next to it, and is shown with its fraction. */
  showsSecret(round: Round): boolean {
    return this.in(round).some(
      (each) =>
        Math.abs(each.value - round.secret.value) < 1 &&
        (each.label === "secret" || each.label === undefined || !each.isInWords) &&
        each.label !== "attempts",
    );
  }

  /** The score of a win. `isNamed` is false where it was told from the other numbers only by how it changes. */
  scoreIn(round: Round, { limit }: Scene): { value: number; isNamed: boolean } | undefined {
    const { lexicon } = this.observed.route;
    const used = ({ attempts }: Round) => attempts.length;
    const shown = this.in(round).filter(({ isInWords }) => !isInWords);
    const isOther = (each: Shown) =>
      this.offsetFrom(each, used) !== undefined || this.offsetFrom(each, ({ secret }) => secret.value) === 0;
    const isNamed = (each: Shown) =>
      each.label === "score" ||
      each.label === "total" ||
      (!each.label && each.heading !== undefined && mentions(lexicon, each.heading.text, "score") && !isOther(each));
    const rank = (each: Shown) =>
      4 * Number(!this.isConstant(each)) + 2 * Number(!isOther(each)) + Number(each.label === "total");
    const named = shown
      .filter(isNamed)
      .toSorted((a, b) => rank(a) - rank(b))
      .at(-1);
    if (named) return { value: named.value, isNamed: true };
    const changing = shown.findLast((each) => {
      const seen = this.#sightings(each.slot);
      const isGuess = seen.every(({ round: { attempts }, value }) => attempts.some(({ guess }) => guess === value));
      const isLeft = this.offsetFrom(each, (other) => -used(other)) === limit && limit !== undefined;
      const isFree = each.label === undefined || each.label === "otherScore" || each.label === "secret";
      const isOnce = shown.filter(({ slot }) => slot === each.slot).length === 1;
      // With no word for it, only a number that falls as the attempts grow can be taken for a score.
      const falls =
        (seen[0]?.value ?? 0) > (seen.findLast((other) => other.round.secret === seen[0]?.round.secret)?.value ?? 0);
      return isFree && isOnce && falls && seen.length > 2 && !isOther(each) && !isGuess && !isLeft;
    });
    return changing && { value: changing.value, isNamed: false };
  }

  /** Whether this is where most wins give their true count. */
  #mostlyCounts({ slot }: Shown): boolean {
    const seen = this.#sightings(slot);
    const right = seen.filter(({ round, value }) => value === round.attempts.length);
    return new Set(right.map(({ value }) => value)).size > 1 && right.length * 2 > seen.length;
  }

  #sightings(slot: string): { round: Round; value: number }[] {
    return this.#inWins.get(slot) ?? [];
  }
}
