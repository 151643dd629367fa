// Plays a transcript's game around whatever secret, and within whatever limit, the program has.
import { type CheckContext, type Transcript, type Turn, UserError } from "@hilo/grader";
import { type Game, replyOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { countdownsIn } from "../words/attempts.ts";
import { playAround } from "./guesses.ts";
import { attemptsAllowed, loseIn } from "./losing.ts";
import { type Setup, setupFor, usualSetup } from "./setups.ts";
import { play, voiceOf } from "./voice.ts";
import { heldBackWin, wonGame } from "./winning.ts";

export interface Performance {
  game: Game;
  setup: Setup;
  /** The transcript's turns, with the program's secret and count of attempts in place of its own. */
  expected: Turn[];
}

export function transcriptOf({ transcripts }: CheckContext, phase: string, name: string): Transcript {
  const transcript = transcripts[phase]?.[name];
  if (!transcript) throw new UserError(`The phase "${phase}" has lost its file transcripts/${name}.txt; put it back.`);
  return transcript;
}

/**
 * A program whose limit is too low for the transcript plays its first guesses and its last. With `detours`, a guess
 * that ends the game through a fault of its own is swapped for another. Undefined if no secret can be found.
 */
export async function perform(
  referee: Referee,
  transcript: Transcript,
  { detours = true } = {},
): Promise<Performance | undefined> {
  const named = secretOf(transcript);
  const setup = await setupOf(referee, named);
  if (!setup) return undefined;
  const all = movesOf(transcript, named, setup.secret);
  // A secret of 1 or 100 leaves no guess on one of its sides.
  const playable = all.filter(
    ({ guess }) => guess === setup.secret || (guess >= 1 && (guess <= 100 || setup.secret > 100)),
  );
  const allowed = playable.length > 1 ? await attemptsAllowed(referee, setup) : 1;
  // The last attempt has a check of its own, so a shortened game keeps clear of it.
  const isTooLong =
    playable.length > allowed || (playable.length === allowed && playable.at(-1)?.guess === setup.secret);
  const moves = isTooLong ? [...playable.slice(0, Math.max(allowed - 2, 0)), ...playable.slice(-1)] : playable;
  const guesses = moves.map(({ guess }) => guess);
  const wrong = guesses.filter((guess) => guess !== setup.secret);
  const game = await (detours
    ? playAround(referee, setup, wrong, guesses.slice(wrong.length))
    : play(referee, setup.world, guesses));
  const turns = [...transcript.turns.slice(0, 1), ...moves.map(({ reply }) => reply)];
  const expected = turns.map((turn) => withNumbers(turn, { [all.length]: moves.length, [named]: setup.secret }));
  return { game, setup, expected };
}

/** A transcript's won game, with all that the program prints for the win. Undefined if it cannot be won. */
export async function performWin(
  referee: Referee,
  transcript: Transcript,
): Promise<(Performance & { ending: string }) | undefined> {
  const performance = await perform(referee, transcript);
  if (!performance) return undefined;
  const { game, setup, expected } = performance;
  const late = await heldBackWin(referee, setup);
  if (!late) {
    const { isWon, ending } = await wonGame(referee, game);
    return isWon ? { ...performance, ending } : undefined;
  }
  const before = Array.from({ length: late.attempts }, () => ({ output: "" }));
  const last = withNumbers(expected.at(-1) ?? { output: "" }, { [game.steps.length]: late.attempts });
  return { game: late.game, setup, expected: [...before, last], ending: late.ending };
}

/** A transcript's lost game, stretched or shortened to the program's own limit. Its countdown starts from `base`. */
export async function performLoss(
  referee: Referee,
  transcript: Transcript,
  base?: number,
): Promise<Performance | undefined> {
  const named = secretOf(transcript);
  const setup = await setupOf(referee, named);
  if (!setup) return undefined;
  const moves = movesOf(transcript, named, setup.secret);
  const { game, limit = moves.length } = await loseIn(referee, setup);
  const isPlayable =
    new Set(moves.map(({ guess }) => guess)).size === limit && moves.every(({ guess }) => guess >= 1 && guess <= 100);
  if (limit === moves.length && isPlayable) return perform(referee, transcript);
  const replies = Array.from({ length: limit }, (_, round) => {
    const isLast = round === limit - 1;
    const at = isLast ? moves.length - 1 : Math.min(round, moves.length - 2);
    const left = (base ?? limit) - round - 1;
    // A count from seven runs out before a larger limit does.
    if (!isLast && left <= 0 && countdownsIn(replyOf(game, round)).length === 0) return { output: "" };
    const count = isLast ? { [moves.length]: limit } : { [moves.length - at - 1]: left };
    return withNumbers(moves[at]?.reply ?? { output: "" }, { ...count, [named]: setup.secret });
  });
  return { game, setup, expected: [...transcript.turns.slice(0, 1), ...replies] };
}

function secretOf({ header, path }: Transcript): number {
  const secret = Number(header.secret?.value);
  if (Number.isInteger(secret) && secret >= 1 && secret <= 100) return secret;
  throw new UserError(
    `${path}:${header.secret?.line ?? 1}: Above "---", name a secret from 1 to 100, as in "secret: 73".`,
  );
}

async function setupOf(referee: Referee, named: number): Promise<Setup | undefined> {
  return (await voiceOf(referee)).everyGuessWins ? usualSetup(referee) : setupFor(referee, named, {});
}

/** Each guess, as far from the program's secret as 1 and 100 allow, with the turn that answers it. */
function movesOf({ turns }: Transcript, named: number, secret: number): { guess: number; reply: Turn }[] {
  return turns.flatMap(({ input }, at) => {
    if (!/^\s*-?\d+\s*$/.test(input ?? "")) return [];
    const distance = Number(input) - named;
    const shifted = Math.min(Math.max(secret + distance, 1), secret > 100 ? secret + distance : 100);
    const guess =
      distance === 0 || Math.sign(shifted - secret) !== Math.sign(distance) ? secret + Math.sign(distance) : shifted;
    return { guess, reply: turns[at + 1] ?? { output: "" } };
  });
}

function withNumbers(turn: Turn, replacements: Readonly<Record<number, number>>): Turn {
  // "between 1 and 100" is the range, whatever the secret is.
  const wholeNumber = /(?<![\d{]|between |between \d+ and )\d+(?![\d}])/g;
  return { ...turn, output: turn.output.replace(wholeNumber, (old) => String(replacements[Number(old)] ?? old)) };
}
