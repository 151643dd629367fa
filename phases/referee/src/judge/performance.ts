// Plays a transcript's game around whatever secret, and within whatever limit, the program has.
import { type CheckContext, type Transcript, type Turn, UserError } from "@hilo/grader";
import { countdownOf } from "../name/countdown.ts";
import { wonRounds } from "../name/verdicts.ts";
import type { Observed } from "../observe/observe.ts";
import { secretNear } from "../observe/range.ts";
import { lastOf, missesFor, playRound, type Round } from "../observe/rounds.ts";
import type { Secret } from "../reach/confirm.ts";
import { isInside } from "../reach/setup.ts";
import { finished } from "./endings.ts";

export interface Performance {
  round: Round;
  /** The transcript's turns, with the program's secret and count of attempts in place of its own. */
  expected: Turn[];
}

interface Line {
  guess: number;
  reply: Turn;
}

export function transcriptOf({ transcripts }: CheckContext, phase: string, name: string): Transcript {
  const transcript = transcripts[phase]?.[name];
  if (!transcript) throw new UserError(`The phase "${phase}" has lost its file transcripts/${name}.txt; put it back.`);
  return transcript;
}

async function cast(
  { route, home }: Observed,
  { header, path, turns }: Transcript,
): Promise<{ named: number; secret: Secret; lines: Line[] }> {
  const named = Number(header.secret?.value);
  const [first, last] = route.rules.range;
  if (!Number.isInteger(named) || !isInside(named, [first, last]))
    throw new UserError(
      `${path}:${header.secret?.line ?? 1}: Above "---", name a secret from ${first} to ${last}, as in "secret: ${route.rules.secret}".`,
    );
  const { range, place, span } = home;
  const secret =
    range && isInside(named, span) && range.drawFor ? await secretNear(route, place, range, named, span) : home.secret;
  // Each guess stays as far from the secret as the range allows.
  const lines = turns.flatMap(({ input }, at) => {
    if (!/^\s*-?\d+\s*$/.test(input ?? "")) return [];
    const distance = Number(input) - named;
    const guess = Math.min(Math.max(secret.value + distance, span[0]), span[1]);
    return distance === 0 || guess !== secret.value
      ? { guess: distance === 0 ? secret.value : guess, reply: turns[at + 1] ?? { output: "" } }
      : [];
  });
  return { named, secret, lines };
}

/** With `detours`, a guess that ends the game through a fault of its own is swapped for another. */
async function playLines(
  { route, home }: Observed,
  secret: Secret,
  guesses: readonly number[],
  detours: boolean,
): Promise<Round> {
  const spare = missesFor(secret.value, guesses.length + 3, "low", home).filter((guess) => !guesses.includes(guess));
  const isSafe = (guess: number) =>
    guess === secret.value ||
    (!home.avoided.includes(guess) &&
      (home.open.length !== 1 || home.open.includes(guess < secret.value ? "low" : "high")));
  return playRound(
    route,
    secret,
    guesses.map((guess) => (detours && !isSafe(guess) ? (spare.shift() ?? guess) : guess)),
    home.span,
  );
}

/** A program whose limit is too low for the transcript plays its first guesses and its last. */
export async function perform(
  observed: Observed,
  transcript: Transcript,
  { detours = true } = {},
): Promise<Performance> {
  const { home } = observed;
  const { named, secret, lines: all } = await cast(observed, transcript);
  const allowed = home.open.length === 0 ? 1 : (home.limit ?? Number.POSITIVE_INFINITY);
  // The last attempt has a rule of its own, so a shortened game keeps clear of it, unless the course's own game is as short.
  const isTooLong =
    all.length > allowed ||
    (all.length === allowed && allowed !== observed.route.rules.attempts && all.at(-1)?.guess === secret.value);
  const lines = isTooLong ? [...all.slice(0, Math.max(allowed - 2, 0)), ...all.slice(-1)] : all;
  const round = await playLines(
    observed,
    secret,
    lines.map(({ guess }) => guess),
    detours,
  );
  const written = transcript.turns.filter(({ input }) => input !== undefined).length;
  const expected = [
    transcript.turns[0] ?? { output: "" },
    ...lines.map(({ reply }) => withNumbers(reply, { [written]: lines.length, [named]: secret.value })),
  ];
  return { round, expected };
}

/** A transcript's won game; or one of the program's own, if it cannot be won so or holds back its ending. */
export async function performWin(observed: Observed, transcript: Transcript): Promise<Performance | undefined> {
  const { route, home } = observed;
  const performance = await perform(observed, transcript);
  const wins = finished(wonRounds(route, home));
  const last = lastOf(performance.round);
  if (wins.length === 0) return undefined;
  const own = wins.find(({ attempts }) => attempts.length > 1) ?? (wins[0] as Round);
  if (last?.side === "right" && last.goesOn === lastOf(own)?.goesOn && !home.moved) return performance;
  const numbers = {
    [performance.expected.length - 1]: own.attempts.length,
    [performance.round.secret.value]: own.secret.value,
  };
  return {
    round: own,
    expected: [
      ...own.attempts.map(() => ({ output: "" })),
      withNumbers(performance.expected.at(-1) ?? { output: "" }, numbers),
    ],
  };
}

/** A transcript's lost game, stretched or shortened to the program's own limit. */
export async function performLoss(observed: Observed, transcript: Transcript): Promise<Performance> {
  const { route, home } = observed;
  const { named, secret, lines } = await cast(observed, transcript);
  const written = transcript.turns.slice(1);
  const [own] = home.long;
  const limit = home.limit ?? written.length;
  const guesses = lines.map(({ guess }) => guess);
  const asWritten =
    limit === written.length && new Set(guesses).size === limit
      ? await playLines(observed, secret, guesses, true)
      : undefined;
  const round =
    asWritten && asWritten.attempts.length === limit && (!home.limit || !lastOf(asWritten)?.goesOn)
      ? asWritten
      : (own ?? (await playLines(observed, secret, guesses, true)));
  const { base, counts } = countdownOf(route, round, limit);
  const replies = Array.from({ length: limit }, (_, at) => {
    const isLast = at === limit - 1;
    const from = isLast ? written.length - 1 : Math.min(at, written.length - 2);
    const left = base - at - 1;
    // A count from the course's limit runs out before a larger limit does.
    if (!isLast && left <= 0 && counts.every(({ attempt }) => attempt.number !== at + 1)) return { output: "" };
    return withNumbers(written[from] ?? { output: "" }, {
      ...(isLast ? { [written.length]: limit } : { [written.length - from - 1]: left }),
      [named]: round.secret.value,
    });
  });
  return { round, expected: [...transcript.turns.slice(0, 1), ...replies] };
}

function withNumbers(turn: Turn, replacements: Readonly<Record<number, number>>): Turn {
  return {
    ...turn,
    output: turn.output.replace(/(?<![\d{])\d+(?![\d}])/g, (old) => String(replacements[Number(old)] ?? old)),
  };
}
