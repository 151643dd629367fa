import type { Draft } from "../draft.ts";
import { type Fault, fault } from "../fault.ts";
import { changeTest, changeWords, high, low, refuseGuess } from "../roles.ts";
import {
  afterLoss,
  all,
  always,
  both,
  distances,
  easy,
  fromAttempts,
  guessAtAnEnd,
  hard,
  highestGuess,
  laterRound,
  lowestGuess,
  medium,
  onAttempts,
  oneDigit,
  rounds,
  secretAtAnEnd,
  thirdRound,
  threeDigits,
} from "../situations.ts";

const hint = (...sides: string[]) => {
  const checks = (phase: string) => sides.map((side) => `${phase}.${side}`).join(" ");
  return { guess: checks("feedback"), thinking: checks("game"), "very-close": checks("game") };
};
const anyVerdict = { guess: "feedback.*", thinking: "game.*", "very-close": "game.*" };
const rightGuess = { guess: "feedback.correct", thinking: "game.correct", "very-close": "game.win" };
const close = { "very-close": "game.close" };

const says = (changes: Record<string, string>) => (draft: Draft, when: string) => changeWords(draft, when, changes);
const closeIf = (test: string) => (draft: Draft, when: string) => changeTest(draft, when, "close", test);
const lateOnHard = fromAttempts(5).map((late) => both(hard, late));

export const swapsHints = says({ [low]: high, [high]: low });

export const replyFaults: Fault[] = [
  fault(
    "hints-swapped",
    hint("low", "high"),
    [
      always,
      easy,
      medium,
      hard,
      ...onAttempts(1, 2, 4, 6, 7),
      ...fromAttempts(5, 12),
      ...lateOnHard,
      ...guessAtAnEnd,
      ...secretAtAnEnd,
      ...distances,
      oneDigit,
      threeDigits,
      ...rounds,
      thirdRound,
    ],
    swapsHints,
  ),
  fault(
    "low-called-high",
    hint("low"),
    [always, easy, ...onAttempts(3, 7, 20), lowestGuess, both(hard, lowestGuess), afterLoss],
    says({ [low]: high }),
  ),
  fault(
    "high-called-low",
    hint("high"),
    [always, hard, ...onAttempts(5, 6), highestGuess, both(easy, highestGuess), laterRound],
    says({ [high]: low }),
  ),
  fault("low-gets-no-hint", hint("low"), [always, hard, ...onAttempts(4), lowestGuess], says({ [low]: "" })),
  fault("high-gets-no-hint", hint("high"), [easy, ...fromAttempts(5), highestGuess], says({ [high]: "" })),
  fault(
    "misses-answered-alike",
    hint("low", "high"),
    [always, ...fromAttempts(4)],
    says({ [low]: "Wrong!", [high]: "Wrong!" }),
  ),
  fault("low-gets-both-hints", hint("low"), [always, ...onAttempts(5)], says({ [low]: `${low}\\n${high}` })),
  fault(
    "high-also-called-right",
    { guess: "feedback.high" },
    [hard, ...onAttempts(3), highestGuess],
    says({ [high]: `${high}\\nCorrect!` }),
  ),

  fault("near-miss-wins", anyVerdict, [always, hard, ...onAttempts(5), laterRound], (draft, when) => {
    // A last wrong guess that is called right is another phase's to charge.
    const condition = all(when, "$guess == $secret + 1 && my.turn != 7");
    draft.at("afterRead", draft.when(condition, draft.set("guess", "$secret")));
  }),
  fault(
    "right-guess-is-a-miss",
    rightGuess,
    [easy, hard, ...onAttempts(1, 4, 6), ...secretAtAnEnd, laterRound],
    (draft, when) => draft.at("afterRead", draft.when(all(when, "my.gap == 0"), draft.set("guess", "$secret + 1"))),
    "loop.stops limit.last-guess score.* report.win",
  ),
  fault(
    "lawful-guess-refused",
    { guess: "feedback.*", "very-close": "game.*" },
    [...guessAtAnEnd, both(easy, highestGuess), both(hard, highestGuess), threeDigits, both(laterRound, lowestGuess)],
    (draft, when) => refuseGuess(draft, when, "That is out of range."),
  ),

  fault("close-up-to-four", close, [always, ...fromAttempts(4), ...rounds], closeIf("my.gap <= 4")),
  fault(
    "close-up-to-six",
    { "very-close": "game.close game.low game.high" },
    [always, ...onAttempts(6), laterRound],
    closeIf("my.gap <= 6"),
  ),
  fault("close-only-below", close, [always, laterRound], closeIf("my.gap <= 5 && $guess < $secret")),
  fault("close-only-above", close, [always, ...onAttempts(2)], closeIf("my.gap <= 5 && $guess > $secret")),
  fault("close-one-short-above", close, [always], closeIf("$guess >= $secret - 5 && $guess < $secret + 5")),
  fault(
    "close-one-more-below",
    { "very-close": "game.close game.low" },
    [always],
    closeIf("$guess >= $secret - 6 && $guess <= $secret + 5"),
  ),
  fault(
    "every-low-guess-is-close",
    { "very-close": "game.close game.low" },
    [always],
    closeIf("$guess - $secret <= 5"),
  ),
  ...[1, 2, 3, 4].map((gap) =>
    fault(`not-close-${gap}-away`, close, [always], closeIf(`my.gap <= 5 && my.gap != ${gap}`)),
  ),
  fault(
    "never-close",
    close,
    [always, ...onAttempts(1, 3, 6), ...guessAtAnEnd, ...secretAtAnEnd, ...rounds],
    closeIf("my.gap < 0"),
  ),
];
