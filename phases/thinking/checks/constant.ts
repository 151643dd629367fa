import { fail, type LanguageId, type Outcome, pass, type SourceFile } from "@hilo/grader";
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

const define = /^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+\(?[ \t]*(?<value>0x[\da-fA-F]+|\d+)[uUlL]*\b/dgm;
const scriptConstant =
  /(?:\b(?:const|readonly)\s+(?:[^;\n]*,\s*)?|\b(?=[A-Z][A-Z_\d]*\b))\w+\s*(?::\s*\w+\s*)?[=:]\s*\(?(?<value>\d+)\b/dg;
const constants: Readonly<Record<LanguageId, RegExp>> = {
  c: define,
  cpp: define,
  ts: scriptConstant,
  js: scriptConstant,
  py: /^[ \t]*[\w.]+\s*(?::[^=\n]+)?=\s*\(?(?<value>\d+)\b/dgm,
};
const MOST_COPIES = 3;

export async function secretIsWrittenOnce(referee: Referee): Promise<Outcome> {
  const { setup, varies, usesRandomness } = await drawingOf(referee);
  if (!setup) return blockedByNoSecret(referee);
  if (varies) return pass();
  const fresh = setup.secret > 50 ? 37 : 58;
  const copies = copiesWith(referee, setup.secret, fresh);
  if (copies.length === 0) {
    if (usesRandomness) return pass();
    const isNative = constants[referee.program.source.language] === define;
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

/** One file for each named constant that holds the secret, with that value changed. */
function copiesWith({ program }: Referee, secret: number, fresh: number): SourceFile[] {
  return program.code.flatMap(({ path, text: code }, at) => {
    const text = program.source.files[at]?.text ?? "";
    return [...code.matchAll(constants[program.source.language])].flatMap(({ groups, indices }) => {
      const [start, end] = indices?.groups?.value ?? [];
      return Number(groups?.value) === secret
        ? { path, text: `${text.slice(0, start)}${fresh}${text.slice(end)}` }
        : [];
    });
  });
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
