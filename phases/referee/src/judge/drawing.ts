// Whether the secret is drawn, differently in each run, and kept from the player.
import { type Diagnosis, fail, skip } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { claims } from "../lexicon/claims.ts";
import { numbersIn, phrasesOf } from "../lexicon/phrases.ts";
import { numbersOf, type Shown } from "../name/numbers.ts";
import type { Observed } from "../observe/observe.ts";
import { varies } from "../observe/range.ts";
import type { Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { brokeDown, type Game, play, secretIn } from "../reach/game.ts";
import { along, drawFor, sizeOf, spanOf } from "../reach/setup.ts";
import {
  breakdownOf,
  doubt,
  type Exhibit,
  type Finding,
  fault,
  firstFound,
  holds,
  type Judge,
  shownBy,
  unseenUntil,
} from "./findings.ts";
import { sourceOf } from "./slips.ts";

/** Engines of C++ that run unseen where the probe has no hook for them. */
const unseenEngine = /\b(?:ranlux\w+|knuth_b|mt19937\w*|minstd_rand0?|default_random_engine|\w+_engine\s*<)/;
const MOST_DRAWS_TOLD_APART = 16;

const isSeenToDraw = ({ session }: Game): boolean =>
  session.events.some(({ kind }) => kind === "draw" || kind === "entropy");

export function usesRandomness({ route, sample }: Observed): boolean {
  return isSeenToDraw(sample) || (route.program.source.language === "cpp" && unseenEngine.test(sourceOf(route)));
}

export const secretVaries = ({ scenes }: Observed): boolean => scenes.some(({ range }) => range && varies(range));

/** With neither a draw nor a secret to play for, nothing about the secret can be seen. */
export const noDraw = (observed: Observed): Finding | undefined =>
  usesRandomness(observed) || observed.route.known ? undefined : unseenUntil("draws");

const firstWin = ({ home, sample }: Observed): Exhibit => (home.wins[0] ? shownBy(home.wins[0]) : { game: sample });

/** A game whose draw should have given another secret: in any other, a right program would do the same. */
async function gameOfOtherDraw(observed: Observed): Promise<Exhibit> {
  const { route, home, sample } = observed;
  const { value, setup, certainty } = home.secret;
  if (certainty !== "won" || !isSeenToDraw(sample)) return firstWin(observed);
  const span = spanOf(route.rules, setup);
  const draw = drawFor(value === span[1] ? span[0] : span[1], span);
  return { game: await play(route, { ...setup, draw }, [value]) };
}

export const isDrawn: Judge = async (observed) => {
  const { route, sample, home } = observed;
  const { value, setup } = home.secret;
  if (!route.known) {
    const brokeAtOnce = sample.guesses.length === 0 ? breakdownOf(route, { game: sample }) : undefined;
    return usesRandomness(observed)
      ? holds
      : (brokeAtOnce ?? fault(route, { game: sample }, seen.neverDraws, diagnoses["never-draws"]));
  }
  if (!secretVaries(observed)) {
    const isUnseen = usesRandomness(observed) && !isSeenToDraw(sample);
    return isUnseen
      ? holds
      : fault(route, await gameOfOtherDraw(observed), seen.alwaysSecret(value), diagnoses["secret-is-constant"]);
  }
  if (usesRandomness(observed)) return holds;
  let ticks = 0;
  for (const step of [1, 2, 3])
    ticks += Number(
      (await secretIn(route, { ...setup, run: (setup.run ?? 0) + step }, value + step))?.value === value + step,
    );
  if (ticks >= 2) return fault(route, firstWin(observed), seen.followsClock, diagnoses["secret-is-the-clock"]);
  return doubt(route, firstWin(observed), seen.ownGenerator);
};

export const isSeeded: Judge = (observed) => {
  const { route, sample, home, scenes } = observed;
  if (route.known && !secretVaries(observed)) {
    const cause = seedsIn(sample).length === 0 && usesRandomness(observed) ? "constant-seed" : "secret-is-constant";
    return fault(route, firstWin(observed), seen.alwaysSecret(home.secret.value), diagnoses[cause]);
  }
  if (seedsIn(sample).length === 0)
    return noDraw(observed) ?? (route.known || isSeenToDraw(sample) ? holds : skip(seen.seedUnseen));
  return firstFound(scenes, (scene) => seedOf(observed, scene));
};

async function seedOf({ route, sample }: Observed, scene: Scene): Promise<Finding> {
  const game = scene.short[0]?.game ?? sample;
  const seeds = seedsIn(game);
  // A seed made from an address differs only in a process of its own.
  for (const options of [{}, { freshProcess: true }]) {
    const later = await play(route, { ...game.setup, run: (game.setup.run ?? 0) + 3 }, game.steps, options);
    const changed = seedsIn(later).map((seed, at) => seed !== seeds[at]);
    if (changed.every(Boolean)) return holds;
    if (!changed.some(Boolean)) continue;
    // Some draws are seeded and some are not. The secret's is a seeded one if steering those alone moves it.
    const { setup, value } = scene.secret;
    const draw = changed.map((isSeeded) => (isSeeded ? `lowest/${sizeOf(scene.span)}` : setup.draw)).join("+");
    if (changed.length > MOST_DRAWS_TOLD_APART || (await secretIn(route, { ...setup, draw }, value))?.value !== value)
      return holds;
  }
  return fail(seen.sameEveryRun, { diagnosis: whySeedIsFixed(sourceOf(route), game) });
}

function whySeedIsFixed(source: string, { session }: Game): Diagnosis {
  const kinds = session.events.map(({ kind }) => kind);
  if (kinds.includes("seed"))
    return diagnoses[kinds.indexOf("seed") > kinds.indexOf("draw") ? "seeded-after-drawing" : "constant-seed"];
  return diagnoses[unseenEngine.test(source) ? "constant-seed" : "never-seeded"];
}

/** The seeds of the draws that can have made the secret: those up to the first guess, or else the first after it. */
function seedsIn({ session, guesses }: Game): string[] {
  const draws = session.events.filter((event) => event.kind === "draw");
  const early = draws.filter(({ turn }) => turn < (guesses[0]?.turn ?? Number.POSITIVE_INFINITY));
  return (early.length > 0 ? early : draws.slice(0, 1)).map(({ seed }) => seed);
}

/** A number that stands in the text by chance will not do so in the same place for two secrets. */
export const isHidden: Judge = (observed, scenes) => {
  const { route } = observed;
  if (!route.known) return noDraw(observed) ?? hiddenWithoutPlaying(observed);
  for (const scene of scenes) {
    const sightings = new Map<string, { shown: Shown; round: Round; guesses: number }[]>();
    for (const round of [...scene.long, ...scene.short, ...scene.wins]) {
      const misses = round.attempts.filter(({ goesOn, side }) => goesOn && side !== "right");
      const texts = [
        round.game.opening.join("\n"),
        ...(scene.moved ? misses.slice(0, 1) : misses).map(({ reply }) => reply),
      ];
      for (const [guesses, text] of texts.entries())
        for (const shown of numbersOf(route, phrasesOf(text))) {
          if (!sightings.has(shown.slot)) sightings.set(shown.slot, []);
          sightings.get(shown.slot)?.push({ shown, round, guesses });
        }
    }
    for (const all of sightings.values()) {
      const [first] = all;
      if (!first || all.some(({ shown, round }) => shown.isInWords || Math.abs(shown.value - round.secret.value) >= 1))
        continue;
      const { label, value, phrase } = first.shown;
      const isTelling = label === "secret" || (value > 10 && value % 10 !== 0) || phrase.shape === "#";
      const isProven =
        scene.range && varies(scene.range)
          ? new Set(all.map(({ shown }) => shown.value)).size > 1 || label === "secret"
          : isTelling;
      if (isProven)
        return fault(
          route,
          shownBy(first.round, first.guesses),
          seen.secretShown(first.round.secret.value),
          diagnoses["secret-printed"],
        );
    }
  }
  return holds;
};

/** With no game to play, a printed number that follows the draw can only be the secret. */
async function hiddenWithoutPlaying({ route, sample, home }: Observed): Promise<Finding> {
  const isSteered = sample.session.events.some(({ kind }) => kind === "draw");
  const other = await play(
    route,
    { draw: drawFor(along(home.span, 0.405), home.span), run: isSteered ? 0 : 5 },
    sample.steps,
  );
  const numbersBeforeTheEnd = (game: Game) => {
    const phrases = phrasesOf(
      [...game.opening, game.wantsGuess && !brokeDown(game) ? game.guesses[0]?.reply : ""].join("\n"),
    );
    // A loop that never runs goes straight to the loss, where the secret belongs.
    const end = phrases.findIndex(({ text }) => claims(route.lexicon, text, "loss"));
    return `${phrases.slice(0, end < 0 ? undefined : end).flatMap(({ text }) => numbersIn(text))}`;
  };
  if (numbersBeforeTheEnd(sample) === numbersBeforeTheEnd(other)) return holds;
  return fault(route, { game: sample }, seen.drawShown, diagnoses["secret-printed"]);
}
