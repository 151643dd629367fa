// Plays the fixed grid in one place: each side, each attempt, and both ends of the range.
import { type Side, sides } from "../lexicon/direction.ts";
import { numbersIn } from "../lexicon/phrases.ts";
import type { Secret } from "../reach/confirm.ts";
import { brokeDown, foresee } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { leaningOf } from "../reach/search.ts";
import { along, drawFor, isInside, mostGuesses, type Span, sizeOf, spanOf } from "../reach/setup.ts";
import { playMisses, SWEEP } from "./misses.ts";
import { type Place, setupAt } from "./place.ts";
import { fits, rangeAt, secretNear, varies } from "./range.ts";
import { type Attempt, lastOf, missesFor, playRound, type Round } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import type { Range } from "./steering.ts";
import { foreseeWins, playRedrawn, USUAL_ATTEMPTS, waysToWin, win } from "./wins.ts";

const MOST_DETOURS = 3;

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
    scene.long.push(await loseFrom(route, scene, secret, "low"));
    const others = [[secret, "high"] as const, ...seconds.map((each) => [each, "low"] as const)];
    for (const [held, start] of others) foresee(route, held, missesFor(held.value, mostGuesses(rules), start, scene));
    for (const [held, start] of others) scene.long.push(await loseFrom(route, scene, held, start));
    scene.limit = limitIn(route, scene.long[0] as Round);
  } else if (!isHome && scene.short[0]) {
    if (scene.short.every(({ game }) => brokeDown(game)) && !place.after) return undefined;
    // The game does loop, so a level that ends at once has a limit of one.
    Object.assign(scene, { limit: 1, long: [scene.short[0]] });
  }
  const first = scene.long[0];
  const allowed = scene.limit ?? (first ? Math.max(first.attempts.length - Number(brokeDown(first.game)), 1) : 1);
  const counts = [...Array.from({ length: scene.limit ?? USUAL_ATTEMPTS }, (_, at) => at + 1), 12, mostGuesses(rules)];
  const ways = [
    ...waysToWin(
      scene,
      secret,
      counts.filter((each) => each <= (known ? allowed : 1)),
    ),
    ...(known ? seconds : []).flatMap((held) => waysToWin(scene, held, [1, Math.min(4, allowed)])),
  ];
  foreseeWins(route, ways);
  for (const way of ways) await win(route, scene, ...way);
  if (!known) return scene;
  for (const end of range?.isExact && varies(range) ? [range.low, range.top] : []) {
    if (end.certainty === "beyond" || !isInside(end.value, span)) continue;
    const inward = [end.value + (end === range?.low ? 1 : -1)];
    const winsAtEnd = () => waysToWin(scene, end, [1, Math.min(2, allowed)]);
    foresee(route, end, inward);
    foreseeWins(route, winsAtEnd());
    scene.short.push(await round(end, inward));
    if (scene.limit && scene.open.length === 2) scene.long.push(await loseFrom(route, scene, end, "low"));
    for (const way of winsAtEnd()) await win(route, scene, ...way);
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
