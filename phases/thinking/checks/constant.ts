import { fail, type Program, typing } from "@hilo/grader";
import {
  along,
  holds,
  noSecret,
  numbersIn,
  type Observed,
  type OwnJudge,
  planOf,
  replyIn,
  secretVaries,
  usesRandomness,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";
import { copiesWith } from "./named-values.ts";

const MOST_COPIES = 4;

export const secretIsWrittenOnce: OwnJudge = async (observed) => {
  const { program, rules } = observed.route;
  const settled = noSecret(observed) ?? (secretVaries(observed) ? holds : undefined);
  if (settled) return settled;
  const { value: secret } = observed.home.secret;
  const fresh = along(rules.range, secret > along(rules.range, 0.5) ? 0.365 : 0.575);
  const copies = copiesWith(program, secret, fresh);
  if (copies.length === 0) {
    const isNative = ["c", "cpp"].includes(program.source.language);
    const diagnosis = causes[isNative ? "secret-not-defined" : "secret-not-named"];
    return usesRandomness(observed) ? holds : fail(found.noConstant(secret), { diagnosis });
  }
  for (const file of copies.slice(0, MOST_COPIES)) {
    const copy = await program.withFile(file);
    if (copy && (await playsAlike(observed, copy, fresh))) return holds;
  }
  return fail(found.constantIgnored(secret, fresh), { diagnosis: causes["secret-written-twice"] });
};

/** Whether the copy treats guesses around its new secret as the original does around the old, mistakes and all. */
async function playsAlike({ route, home }: Observed, copy: Program, fresh: number): Promise<boolean> {
  const { value: secret, setup } = home.secret;
  const [first, last] = route.rules.range;
  const replyOf = async (program: Program, guess: number) => {
    const lines = [...route.questions.map(({ line }) => line), String(guess)];
    const session = await program.play(planOf(setup), typing(lines));
    return replyIn(session, lines.length);
  };
  const pairs = [
    ...[-1, 0, 1].map((distance) => [secret + distance, fresh + distance] as const),
    [secret + Math.sign(secret - fresh), secret] as const,
  ];
  for (const [old, guess] of pairs.filter(([each]) => each >= first && each <= last)) {
    const [before, after] = [await replyOf(route.program, old), await replyOf(copy, guess)];
    const namesOldSecret = guess === fresh && secret > 10 && secret < last && numbersIn(after.output).includes(secret);
    if (before.shape !== after.shape || namesOldSecret) return false;
  }
  return true;
}
