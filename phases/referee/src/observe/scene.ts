// Plays the fixed grid in one place: each side, each attempt, and both ends of the range.
import { type Side, sides } from "../lexicon/direction.ts";
import { numbersIn, shapeOf, shapesOf } from "../lexicon/phrases.ts";
import type { Secret } from "../reach/confirm.ts";
import { brokeDown, secretIn } from "../reach/game.ts";
import { drewIn } from "../reach/reply.ts";
import type { Route } from "../reach/route.ts";
import { leaningOf } from "../reach/search.ts";
import { along, drawFor, isInside, mostGuesses, type Span, sizeOf, spanOf } from "../reach/setup.ts";
import { type Place, setupAt } from "./place.ts";
import { fits, literalsIn, rangeAt, secretNear, varies } from "./range.ts";
import { type Attempt, guessesOn, inTurn, lastOf, missesFor, type Pitch, playRound, type Round } from "./rounds.ts";
import type { Range } from "./steering.ts";

export interface Scene extends Pitch {
  place: Place;
  range?: Range;
  /** The secret of most rounds. */
  secret: Secret;
  /** Rounds of one wrong guess, and of many that do not reach the limit. */
  short: Round[];
  /** Rounds of wrong guesses for as long as they were taken. */
  long: Round[];
  /** Rounds that end with the right guess, from the fewest attempts to the most. */
  wins: Round[];
  /** A guess just below the range, and one just above it. */
  outside: Round[];
  /** How many wrong guesses end a round. Absent if none do. */
  limit?: number;
  /** A round in which the secret changed. */
  moved?: Round;
}

/** Without a limit, wins are played up to this attempt, and then on a few later ones. */
const USUAL_ATTEMPTS = 7;
const MOST_DETOURS = 3;
/** How many guesses on each side are swept, at the usual level and elsewhere. */
const SWEEP = { usual: 75, other: 14 };

/** Undefined if no secret can be found here. `share` places a second secret, which nothing can have learnt by heart. */
export async function playScene(route: Route, place: Place, share: number): Promise<Scene | undefined> {
  const { rules, known } = route;
  const isHome = place.level === route.level && !place.after;
  const range = await rangeAt(route, place);
  if (!range && !isHome) return undefined;
  const span = lawfulSpan(route, place, range);
  const wanted = isHome && isInside(rules.secret + 3, span) ? rules.secret : along(span, place.after ? 0.815 : 0.725);
  const assumed: Secret = { setup: setupAt(place, drawFor(wanted, span)), value: wanted, certainty: "assumed" };
  const secret = range ? await secretNear(route, place, range, wanted, span) : (known ?? assumed);
  const other = range ? await secretNear(route, place, range, along(span, share), span) : secret;
  const scene: Scene = {
    place,
    range,
    span,
    secret,
    close: rules.close ?? 0,
    open: [],
    avoided: [],
    short: [],
    long: [],
    wins: [],
    outside: [],
  };
  const round = (held: Secret, guesses: readonly number[]) => playRound(route, held, guesses, span);

  for (const side of sides) {
    for (const guess of missesFor(secret.value, 2, side, { ...scene, open: [side] })) {
      scene.short.push(await round(secret, [guess]));
      if (!scene.short.at(-1)?.attempts[0]?.goesOn) continue;
      scene.open = [...scene.open, side];
      break;
    }
  }
  const seconds = other.value === secret.value ? [] : [other];
  if (scene.open.length > 0) {
    for (const [held, start] of [
      [secret, "low"],
      [secret, "high"],
      ...seconds.map((each) => [each, "low"] as const),
    ] as const)
      scene.long.push(await loseFrom(route, scene, held, start));
    scene.limit = limitIn(route, scene.long[0] as Round);
  } else if (!isHome && scene.short[0]) {
    if (scene.short.every(({ game }) => brokeDown(game)) && !place.after) return undefined;
    // The game does loop, so a level that ends at once has a limit of one.
    Object.assign(scene, { limit: 1, long: [scene.short[0]] });
  }
  const first = scene.long[0];
  const allowed = scene.limit ?? (first ? Math.max(first.attempts.length - Number(brokeDown(first.game)), 1) : 1);
  const counts = [...Array.from({ length: scene.limit ?? USUAL_ATTEMPTS }, (_, at) => at + 1), 12, mostGuesses(rules)];
  for (const count of new Set(counts.filter((each) => each <= (known ? allowed : 1))))
    await win(route, scene, secret, count);
  if (!known) return scene;
  for (const held of seconds)
    for (const count of new Set([1, Math.min(4, allowed)])) await win(route, scene, held, count);
  for (const end of range?.isExact && varies(range) ? [range.low, range.top] : []) {
    if (end.certainty === "beyond" || !isInside(end.value, span)) continue;
    const inward = end === range?.low ? 1 : -1;
    scene.short.push(await round(end, [end.value + inward]));
    if (scene.limit && scene.open.length === 2) scene.long.push(await loseFrom(route, scene, end, "low"));
    for (const count of new Set([1, Math.min(2, allowed)])) await win(route, scene, end, count);
  }
  await playMisses(route, scene, seconds, allowed, isHome ? SWEEP.usual : SWEEP.other);
  scene.wins.sort((a, b) => a.game.steps.length - b.game.steps.length);
  await playRedrawn(route, scene);
  return scene;
}

/** The guesses that the program must take: the course's range, or as much of it as the program's own covers. */
function lawfulSpan({ rules, prompt, questions }: Route, place: Place, range: Range | undefined): Span {
  const [first, last] = spanOf(rules, place);
  if (!range) return [first, last];
  const { low, top } = range;
  if (varies(range) && !fits({ ...range, gap: undefined }, [first, last])) {
    const shared: Span = [Math.max(low.value, first), Math.min(top.value, last)];
    return sizeOf(shared) >= 4 || (sizeOf(shared) > 1 && shared[0] === first) ? shared : [low.value, top.value];
  }
  if (varies(range)) return [first, last];
  // A fixed secret shows no range, so the program's own word is taken for it.
  const announced = numbersIn([...questions.map(({ output }) => output), prompt].join("\n")).filter(
    (number) => number > top.value,
  );
  return [
    Math.min(first, low.value),
    top.value > last ? top.value * 2 : Math.min(last, Math.max(...announced, announced.length > 0 ? 0 : last)),
  ];
}

/** The number of wrong guesses that ended this round. A crash counts only where the rules end it too. */
export function limitIn({ rules }: Route, round: Round): number | undefined {
  const last = lastOf(round);
  if (!last || last.goesOn) return undefined;
  const { ending } = round.game.session;
  const showsSecret = numbersIn(last.reply).includes(round.secret.value);
  return !brokeDown(round.game) || showsSecret || (ending.kind === "crashed" && last.number === rules.attempts)
    ? last.number
    : undefined;
}

/** A guess that goes wrong by itself would spoil the count, so it is noted and left out. */
async function loseFrom(route: Route, scene: Scene, secret: Secret, start: Side): Promise<Round> {
  const { rules, habits } = route;
  for (let detours = 0; ; detours++) {
    const round = await playRound(route, secret, missesFor(secret.value, mostGuesses(rules), start, scene), scene.span);
    if (detours === MOST_DETOURS || (limitIn(route, round) === rules.attempts && !brokeDown(round.game))) return round;
    const isAmiss = ({ reply, goesOn }: Attempt) =>
      !goesOn || (habits.leanings.size > 1 && !leaningOf(habits.leanings, reply));
    const amiss: Round[] = [];
    for (const { guess } of round.attempts.filter((each) => each.isFair && isAmiss(each)).slice(0, 4)) {
      const alone = await playRound(route, secret, [guess], scene.span);
      if (alone.attempts.every(isAmiss)) amiss.push(alone);
    }
    if (amiss.length === 0) return round;
    scene.short.push(...amiss);
    scene.avoided = [...scene.avoided, ...amiss.flatMap(({ game }) => game.steps.map(Number))];
  }
}

/** Where the right guess is not taken as such, the secret is looked for again, in case it has moved. */
async function win(
  route: Route,
  scene: Scene,
  secret: Secret,
  count: number,
  given?: readonly number[],
): Promise<void> {
  const misses = given ?? missesFor(secret.value, count - 1, count % 2 === 0 ? "low" : "high", scene);
  if (new Set(misses).size < count - 1) return;
  const round = await playRound(route, secret, [...misses, secret.value], scene.span);
  const isMissed =
    count > 1 && round.attempts.length === count && secret.certainty === "won" && !looksWon(route, round);
  const now = isMissed ? await secretIn(route, secret.setup, secret.value, misses) : undefined;
  const hasMoved =
    now?.certainty === "won" && now.value !== secret.value && (count !== scene.limit || scene.moved !== undefined);
  if (hasMoved) scene.moved ??= round;
  scene.wins.push(hasMoved ? await playRound(route, now, [...misses, now.value], scene.span) : round);
}

function looksWon({ habits }: Route, round: Round): boolean {
  const { reply = "", goesOn } = lastOf(round) ?? {};
  return shapesOf(reply).includes(habits.cheer ?? "") || (!goesOn && !leaningOf(habits.leanings, reply));
}

async function playMisses(
  route: Route,
  scene: Scene,
  seconds: readonly Secret[],
  allowed: number,
  width: number,
): Promise<void> {
  const { secret, span, close } = scene;
  const near = Array.from({ length: close + 1 }, (_, at) => [-at - 1, at + 1]).flat();
  const add = async (held: Secret, guesses: readonly number[], to = scene.short) => {
    if (guesses.length > 0) to.push(await playRound(route, held, guesses, span));
  };
  const isWrong = (held: Secret) => (guess: number) => guess !== held.value && isInside(guess, span);
  // With another count of digits than the secret, a guess that is compared as text gets the wrong verdict.
  const alone = width === SWEEP.usual || allowed < 3 ? [...span, 9] : [];
  for (const guess of new Set([...near.map((offset) => secret.value + offset), ...alone].filter(isWrong(secret))))
    await add(secret, [guess]);
  for (const held of seconds)
    for (const guess of [-close - 1, close + 1, ...(close > 0 ? [-close, close] : [])]
      .map((offset) => held.value + offset)
      .filter(isWrong(held)))
      await add(held, [guess]);
  for (const guess of [span[0] - 1, span[1] + 1].filter((each) => each !== secret.value))
    await add(secret, [guess], scene.outside);

  const literals = literalsIn(route.program)
    .flatMap((value) => [value, value + 1, value - 1])
    .filter(isWrong(secret))
    .slice(0, 18);
  const [lows = [], highs = []] = sides.map((side) => {
    const guesses = [
      ...guessesOn(side, secret.value, span, allowed > 2 ? width : SWEEP.other / 2),
      ...literals.filter((guess) => guess < secret.value === (side === "low")),
    ];
    const isSwept = scene.open.includes(side) || allowed === 1;
    return [...new Set(isSwept ? guesses : [])].sort((a, b) => Math.abs(b - secret.value) - Math.abs(a - secret.value));
  });
  const count = Math.ceil((lows.length + highs.length) / Math.max(allowed - 1, 1));
  const all = inTurn(lows, highs);
  for (let nth = 0; nth < count && !scene.short.some(({ game }) => brokeDown(game)); nth++)
    await add(
      secret,
      all.filter((_, at) => at % count === nth),
    );
  if (scene.open.length < 2) return;
  // The guesses next to the secret, on each attempt.
  const next = [secret.value - 1, secret.value + 1].filter(isWrong(secret));
  for (let count = 0; count < Math.min(allowed, USUAL_ATTEMPTS); count++) {
    const earlier = missesFor(secret.value, count, "low", scene).filter((guess) => !next.includes(guess));
    await add(secret, [...earlier, ...(count === 0 ? next.toReversed() : next)].slice(0, allowed));
  }
  if (allowed > 3) await win(route, scene, secret, next.length + 1, next);
  if (close === 0) return;
  const closing = near
    .slice(0, -2)
    .toReversed()
    .map((offset) => secret.value + offset)
    .filter(isWrong(secret));
  if (scene.limit && closing.length > scene.limit) await add(secret, closing, scene.long);
}

/** Steering gives every draw the same number, which would hide a secret that is drawn again. */
async function playRedrawn(route: Route, scene: Scene): Promise<void> {
  const { secret, place, range, span } = scene;
  const drawsInPlay = ({ game: { session, guesses } }: Round) =>
    drewIn(session, guesses[0]?.turn ?? 0, guesses.at(-1)?.turn ?? 0);
  const steadies = scene.wins.filter(
    (round) => round.secret === secret && round.attempts.length > 1 && looksWon(route, round) && drawsInPlay(round),
  );
  if (!range || steadies.length === 0) return;
  const other = await secretNear(route, place, range, along(span, 0.115), span);
  const [now, then] = [secret, other].map(({ setup }) => setup.redraws?.at(-1) ?? setup.draw) as [string, string];
  // The first guess keeps the draw, since a secret may be drawn after it.
  const redraws = [...(secret.setup.redraws ?? []), route.laterDraw ?? now, then === now ? "none" : then];
  const shapeAtEnd = (round: Round) => shapeOf(lastOf(round)?.reply ?? "");
  const losses = scene.long.map(shapeAtEnd);
  for (const steady of steadies) {
    const round = await playRound(
      route,
      { ...secret, setup: { ...secret.setup, redraws } },
      steady.game.steps.map(Number),
      span,
    );
    const isLost = losses.includes(shapeAtEnd(round)) && !losses.includes(shapeAtEnd(steady));
    if (round.attempts.length < steady.attempts.length || !looksWon(route, round) || isLost) scene.moved ??= round;
  }
}
