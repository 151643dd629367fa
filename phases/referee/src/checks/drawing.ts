// Whether the secret is drawn, and differently in each run.
import { blocked, type Diagnosis, fail, type Outcome, type ProbeEvent, pass, passForReview, skip } from "@hilo/grader";
import { sideOf } from "../facts/replies.ts";
import { secretIn } from "../facts/secret.ts";
import { type Setup, usualSetup } from "../facts/setups.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { brokeDown, type Game } from "../game/game.ts";
import { fact, type Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { breakdownOf, evidenceOf, failIn } from "./evidence.ts";
import { neverRounds } from "./slips.ts";

/** Engines of C++ that run unseen where the probe has no hook for them. */
const unseenEngine = /\b(?:ranlux\w+|knuth_b|mt19937\w*|minstd_rand0?|default_random_engine|\w+_engine\s*<)/;

interface Drawing {
  /** It used a random generator or the system's entropy. */
  usesRandomness: boolean;
  /** Set when its secret can be found by playing. */
  setup: Setup | undefined;
  /** Whether that secret is another under other draws, clocks and entropy. */
  varies: boolean;
}

export const drawingOf = fact(async (referee): Promise<Drawing> => {
  const { sample, everyGuessWins } = await voiceOf(referee);
  const usesRandomness =
    sample.session.events.some(({ kind }) => kind === "draw" || kind === "entropy") ||
    (referee.program.source.language === "cpp" && referee.program.code.some(({ text }) => unseenEngine.test(text)));
  const setup = everyGuessWins ? undefined : await usualSetup(referee);
  const others = [
    { draw: "lowest/100" },
    { draw: "highest/100" },
    ...[1, 2, 3, 64].map((run) => ({ draw: "none", run })),
  ];
  for (const [at, world] of setup ? others.entries() : []) {
    const secret = await secretIn(referee, world, [1, 100][at] ?? setup?.secret ?? 1);
    if (secret && secret.value !== setup?.secret) return { usesRandomness, setup, varies: true };
  }
  return { usesRandomness, setup, varies: false };
});

export async function secretIsDrawn(referee: Referee): Promise<Outcome> {
  const { usesRandomness, setup, varies } = await drawingOf(referee);
  const { sample } = await voiceOf(referee);
  if (!setup) {
    if (usesRandomness) return pass();
    const brokeAtOnce = brokeDown(sample) && sample.rounds.length === 0 ? breakdownOf(sample) : undefined;
    return brokeAtOnce ?? failIn(sample, undefined, seen.neverDraws, diagnoses["never-draws"]);
  }
  const won = await play(referee, setup.world, [setup.secret]);
  if (!varies) {
    const isUnseen = usesRandomness && !sample.session.events.some(({ kind }) => kind === "draw" || kind === "entropy");
    return isUnseen ? pass() : failIn(won, setup, seen.alwaysSecret(setup.secret), diagnoses["secret-is-constant"]);
  }
  if (usesRandomness) return pass();
  const later = await Promise.all(
    [1, 2, 3].map((step) =>
      secretIn(referee, { ...setup.world, run: (setup.world.run ?? 0) + step }, setup.secret + step),
    ),
  );
  const ticks = later.filter((secret, at) => secret?.value === setup.secret + at + 1).length;
  if (ticks >= 2) return failIn(won, setup, seen.followsClock, diagnoses["secret-is-the-clock"]);
  return passForReview(seen.ownGenerator, evidenceOf(won, setup.secret));
}

export async function secretIsSeeded(referee: Referee): Promise<Outcome> {
  const { usesRandomness, setup, varies } = await drawingOf(referee);
  const { sample } = await voiceOf(referee);
  if (!usesRandomness && !setup) return blocked(referee.rules.blockers.draws);
  const seeds = seedsIn(sample);
  if (setup && !varies) {
    const diagnosis = diagnoses[seeds.length === 0 && usesRandomness ? "constant-seed" : "secret-is-constant"];
    return failIn(await play(referee, setup.world, [setup.secret]), setup, seen.alwaysSecret(setup.secret), diagnosis);
  }
  if (seeds.length === 0)
    return setup || sample.session.events.some(({ kind }) => kind === "entropy") ? pass() : skip(seen.seedUnseen);
  // A seed made from an address differs only in a process of its own.
  for (const freshProcess of [false, true]) {
    const later = await play(
      referee,
      { ...sample.world, run: (sample.world.run ?? 0) + 3 },
      sample.steps,
      freshProcess ? { freshProcess } : {},
    );
    const changed = seedsIn(later).map((seed, at) => seed !== seeds[at]);
    if (changed.every(Boolean) || (changed.some(Boolean) && (await seededDrawCounts(referee, setup, changed))))
      return pass();
  }
  return fail(seen.sameEveryRun, { diagnosis: whySeedIsFixed(referee, sample) });
}

function whySeedIsFixed({ program }: Referee, { session }: Game): Diagnosis {
  const kinds = session.events.map(({ kind }) => kind);
  if (kinds.includes("seed"))
    return diagnoses[kinds.indexOf("seed") > kinds.indexOf("draw") ? "seeded-after-drawing" : "constant-seed"];
  return diagnoses[program.code.some(({ text }) => unseenEngine.test(text)) ? "constant-seed" : "never-seeded"];
}

/** The seeds of the draws that can have made the secret: those up to the first guess, or else the first after it. */
function seedsIn({ session, rounds }: Game): string[] {
  const draws = session.events.filter((event): event is ProbeEvent & { kind: "draw" } => event.kind === "draw");
  const early = draws.filter(({ turn }) => turn < (rounds[0]?.turn ?? Number.POSITIVE_INFINITY));
  return (early.length > 0 ? early : draws.slice(0, 1)).map(({ seed }) => seed);
}

/** Some draws are seeded and some are not. The secret's is a seeded one unless steering the others alone moves it. */
async function seededDrawCounts(
  referee: Referee,
  setup: Setup | undefined,
  isSeeded: readonly boolean[],
): Promise<boolean> {
  if (!setup || isSeeded.length > 16) return true;
  const draw = isSeeded.map((seeded) => (seeded ? "lowest/100" : setup.world.draw)).join("+");
  return (await secretIn(referee, { ...setup.world, draw }, setup.secret))?.value !== setup.secret;
}

/** The game in which low turns to high with no win between, if that is because the draw is never rounded. */
export const fractionalSecretOf = fact(async (referee): Promise<Game | undefined> => {
  const setup = await usualSetup(referee);
  if (!setup || !neverRounds(referee) || (await secretIn(referee, setup.world, setup.secret))?.certainty !== "assumed")
    return undefined;
  const isLow = sideOf(await voiceOf(referee), await play(referee, setup.world, [setup.secret]), 0) === "low";
  const below = isLow ? setup.secret : setup.secret - 1;
  return play(referee, setup.world, [below, below + 1]);
});
