// Works out how the draw decides the secret. Each formula is a guess, which counts only once play has borne it out.
import type { Secret } from "../reach/confirm.ts";
import { along, drawFor, isInside, type Span, sizeOf } from "../reach/setup.ts";

export interface Range {
  low: Secret;
  top: Secret;
  /** Every secret that was found on the way. */
  samples: readonly Secret[];
  /** False where the true ends may lie further out than these. */
  isExact: boolean;
  /** The draw that gives a secret, where there is a formula for it. */
  drawFor?(secret: number): string;
  /** A number of the range that never came up in this many games, or, with no count, that its own draw passes over. */
  gap?: { value: number; games?: number };
}

/** Finds the secret that a draw gives, trying `likely` first. */
export type Oracle = (draw: string, likely: number) => Promise<Secret | undefined>;

export interface Steering {
  /** Absent if no formula fits. */
  range?: Range;
  samples: Secret[];
  /** The numbers that the usual formula should have given, and did not, though its ends were right. */
  missed: number[];
}

const SHARES = [0.725, 0.255, 0.115, 0.505, 0.885, 0.395];
const MOST_OUTCOMES = 9_999_999;
const LARGEST_RAW_DRAW = 2 ** 29;

/** `suspects` are secrets to make sure of, beside a spread. */
export async function findSteering(
  oracle: Oracle,
  span: Span,
  suspects: readonly number[],
  foresee: (draw: string, likely: number) => void = () => {},
): Promise<Steering> {
  const samples: Secret[] = [];
  const ask: Oracle = async (draw, likely) => {
    const secret = await oracle(draw, likely);
    if (secret) samples.push(secret);
    return secret;
  };
  const size = sizeOf(span);
  const endOf = async (which: string, likely: number, inward: number): Promise<Secret | undefined> => {
    const draw = `${which}/${size}`;
    const found = await ask(draw, likely);
    if (found) return found;
    // A secret that equals the guess's starting value skips the game, so it is worked out from its neighbour.
    const next = await ask(drawFor(likely + inward, span), likely + inward);
    return next && { setup: { ...next.setup, draw }, value: next.value - inward, certainty: "assumed" };
  };
  foresee(`lowest/${size}`, span[0]);
  foresee(`highest/${size}`, span[1]);
  const [lowest, highest] = [await endOf("lowest", span[0], 1), await endOf("highest", span[1], -1)];
  if (!lowest || !highest) return { samples, missed: [] };
  const [low, top] = lowest.value <= highest.value ? [lowest, highest] : [highest, lowest];
  const found: Span = [low.value, top.value];
  const isRight = `${found}` === `${span}`;
  const spread = (within: Span) =>
    [...new Set([...SHARES.map((share) => along(within, share)), within[0] + 1, within[1] - 1, ...suspects])].filter(
      (value) => isInside(value, within),
    );
  const missedBy = async (draw: (secret: number) => string, values: readonly number[], slack = 0, most = 1) => {
    const missed: number[] = [];
    for (const value of values) {
      const secret = await ask(draw(value), value);
      if (!secret || Math.abs(secret.value - value) > slack) missed.push(value);
      if (missed.length === most) break;
      if (value === values[0] && missed.length === 0) for (const later of values.slice(1)) foresee(draw(later), later);
    }
    return missed;
  };
  const exact = (range: Omit<Range, "samples" | "isExact">): Steering => ({
    range: { ...range, samples, isExact: true },
    samples,
    missed: [],
  });

  if (low.value < top.value && sizeOf(found) <= MOST_OUTCOMES) {
    const scaled = (secret: number) => drawFor(low === lowest ? secret : found[0] + found[1] - secret, found);
    const missed = await missedBy(scaled, spread(found), isRight || sizeOf(found) < 5 ? 0 : 1, isRight ? 3 : 1);
    if (missed.length === 0) return exact({ low, top, drawFor: scaled });
    const [gap = 0] = missed;
    const isPassedOver =
      isRight &&
      (
        await missedBy(
          scaled,
          [gap - 1, gap + 1, gap + 2].filter((value) => isInside(value, span)),
        )
      ).length === 0;
    if (isPassedOver) return exact({ low, top, drawFor: scaled, gap: { value: gap } });
    if (isRight) return { samples, missed };
  }
  if (highest.value === lowest.value - 1) {
    const turned = (secret: number) => drawFor(span[0] + ((secret - lowest.value + size) % size), span);
    const [first, last] = [await ask(turned(span[0]), span[0]), await ask(turned(span[1]), span[1])];
    if (first?.value === span[0] && last?.value === span[1] && (await missedBy(turned, spread(span))).length === 0)
      return exact({ low: first, top: last, drawFor: turned });
  }
  const remainder = await byRemainder(ask, span);
  const holds =
    remainder &&
    (await missedBy(remainder.drawFor, spread([remainder.low.value, Math.min(remainder.top.value, span[1])])))
      .length === 0;
  return holds ? exact(remainder) : { samples, missed: [] };
}

/** For `rand() % n + a` and its kin: the secret climbs with the raw draw until it wraps round. */
async function byRemainder(
  ask: Oracle,
  span: Span,
): Promise<Required<Pick<Range, "low" | "top" | "drawFor">> | undefined> {
  const one = await ask("1", span[0] + 1);
  const climbed = async (raw: number) => {
    const secret = one && (await ask(String(raw), one.value + raw - 1));
    return one && secret?.value === one.value + raw - 1 ? secret : undefined;
  };
  let top = (await climbed(2)) && (await climbed(3));
  if (!one || !top) return undefined;
  let [good, bad] = [3, Number.POSITIVE_INFINITY];
  const likely = [-1, 0, -2, 1].map((offset) => sizeOf(span) + offset);
  while (bad - good > 1 && good < LARGEST_RAW_DRAW) {
    const halfway = Number.isFinite(bad) ? Math.floor((good + bad) / 2) : Math.min(good * 8, LARGEST_RAW_DRAW);
    const raw = likely.find((each) => each > good && each < bad) ?? halfway;
    const secret = await climbed(raw);
    if (secret) [good, top] = [raw, secret];
    else bad = raw;
  }
  const wrapped = Number.isFinite(bad) ? await ask(String(bad), span[0]) : undefined;
  const starts = [one, (await ask("0", one.value - 1)) ?? one, wrapped ?? one];
  const low = starts.reduce((least, each) => (each.value < least.value ? each : least));
  const drawFor = (secret: number) =>
    String(
      secret >= one.value - 1 && secret !== low.value
        ? secret - one.value + 1
        : Number(low.setup.redraws?.at(-1) ?? low.setup.draw) + secret - low.value,
    );
  return { low, top: Number.isFinite(bad) ? top : { ...top, certainty: "beyond" }, drawFor };
}
