import { fail, type Outcome, pass } from "@hilo/grader";
import {
  blockedByNoSecret,
  drawingOf,
  type Game,
  labelOf,
  numbersIn,
  play,
  type Referee,
  refereeOf,
  replyOf,
  type Setup,
  shapeOf,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";
import { copiesWith } from "./named-values.ts";

const MOST_COPIES = 4;

export async function secretIsWrittenOnce(referee: Referee): Promise<Outcome> {
  const { setup, varies, usesRandomness } = await drawingOf(referee);
  if (!setup) return blockedByNoSecret(referee);
  if (varies) return pass();
  const fresh = setup.secret > 50 ? 37 : 58;
  const copies = copiesWith(referee.program, setup.secret, fresh);
  if (copies.length === 0) {
    if (usesRandomness) return pass();
    const isNative = ["c", "cpp"].includes(referee.program.source.language);
    return fail(found.noConstant(setup.secret), {
      diagnosis: causes[isNative ? "secret-not-defined" : "secret-not-named"],
    });
  }
  for (const file of copies.slice(0, MOST_COPIES)) {
    const program = await referee.program.withFile(file);
    if (program && (await playsAlike(referee, refereeOf({ program, seed: referee.seed }, referee.rules), setup, fresh)))
      return pass();
  }
  return fail(found.constantIgnored(setup.secret, fresh), { diagnosis: causes["secret-written-twice"] });
}

/** Whether the copy treats guesses around its new secret as the original does around the old, mistakes and all. */
async function playsAlike(original: Referee, copy: Referee, { world, secret }: Setup, fresh: number): Promise<boolean> {
  const manner = (game: Game) => `${labelOf(game, 0) || shapeOf(replyOf(game))} ${game.wantsMore}`;
  const step = Math.sign(secret - fresh);
  const pairs = [-1, 0, 1].map((distance) => [secret + distance, fresh + distance] as const);
  for (const [old, guess] of [...pairs, [secret + step, secret] as const].filter(([old]) => old >= 1 && old <= 100)) {
    const [before, after] = [await play(original, world, [old]), await play(copy, world, [guess])];
    const namesOldSecret = guess === fresh && secret > 10 && secret < 100 && numbersIn(replyOf(after)).includes(secret);
    if (manner(before) !== manner(after) || namesOldSecret) return false;
  }
  return true;
}
