import type { Draft } from "../draft.ts";
import { type Fault, fault } from "../fault.ts";
import { changeLimit, changeNumber, changeWords } from "../roles.ts";
import {
  afterLoss,
  afterWin,
  all,
  always,
  easy,
  fromAttempts,
  hard,
  laterRound,
  medium,
  onAttempts,
  rounds,
  secretAtAnEnd,
  thirdRound,
} from "../situations.ts";

const seven = { guess: "limit.seven", "very-close": "game.limit" };
const reveals = { guess: "limit.reveals", "very-close": "game.limit" };
const lastGuess = { guess: "limit.last-guess", "very-close": "game.win game.limit" };
const countdown = { guess: "limit.countdown" };
const asks = { "very-close": "replay.asks" };

const allows = (limit: string) => (draft: Draft, when: string) => changeLimit(draft, when, limit);
const countsDown = (value: string) => (draft: Draft, when: string) => changeNumber(draft, when, "countdown", value);
const quits = (draft: Draft, when: string) => draft.when(when, draft.do(draft.syntax.exit));

function givesUp(draft: Draft, when: string): void {
  draft.need(!draft.original.has("limit"));
  draft.at("beforePrompt", quits(draft, when));
}

const leavesAfter = (ending: string) => (draft: Draft, when: string) => {
  draft.need(draft.original.has("replay"));
  draft.at("end", quits(draft, all(when, ending)));
};

const onLastAttempt = (gap: string, guess: string) => (draft: Draft, when: string) => {
  draft.need(draft.original.has("limit"));
  draft.at("afterRead", draft.when(all(when, "my.turn == 7", gap), draft.set("guess", guess)));
};

export const turnFaults: Fault[] = [
  fault("no-prompt", { guess: "input.prompts" }, [always], (draft) =>
    changeWords(draft, "", { "Enter your guess: ": "" }),
  ),
  fault(
    "reads-a-second-line",
    { guess: "input.reads feedback.*", thinking: "game.*", "very-close": "game.*" },
    onAttempts(3, 6),
    (draft, when) => draft.at("afterRead", draft.when(when, draft.syntax.statement(draft.syntax.askYes("")))),
    "loop.* limit.* score.* report.*",
  ),
  fault(
    "gives-up",
    { guess: "loop.continues", thinking: "game.continues" },
    onAttempts(1, 2),
    givesUp,
    "difficulty.* warning.* random.* own-range.*",
  ),
  fault("gives-up", { thinking: "game.continues" }, onAttempts(10, 20, 29), givesUp),
  fault(
    "goes-on-after-a-win",
    { guess: "loop.stops", thinking: "game.stops" },
    [always, hard, ...onAttempts(1, 5), ...fromAttempts(8), ...secretAtAnEnd],
    (draft, when) => {
      draft.need(!draft.original.has("limit"));
      draft.replace(/(?<=won = )true/, () => draft.either(when, "false", "true"));
    },
  ),

  fault("six-attempts", seven, [always, easy, hard, ...rounds, thirdRound], allows("6")),
  fault("eight-attempts", seven, [always, easy, medium, hard, ...rounds], allows("8")),
  fault("no-limit", seven, [always, easy, hard, laterRound], allows("1000"), "report.loss replay.asks replay.resets"),
  fault("attempts-carry-over", { "very-close": "replay.resets" }, [afterWin], allows("7 - my.turnsBefore")),
  fault(
    "far-miss-costs-two",
    { guess: "limit.seven limit.countdown", "very-close": "game.limit game.win" },
    [always],
    (draft) => {
      draft.need(draft.original.has("limit"));
      draft.need(/attempts(?:\+\+| \+= 1)/);
      draft.at("afterRead", draft.when("my.gap > 30 && attempts < 6", draft.do("attempts += 1")));
    },
    "report.win report.loss replay.resets",
  ),

  fault(
    "last-right-guess-loses",
    lastGuess,
    [always, easy, hard, laterRound],
    onLastAttempt("my.gap == 0", "$secret + 1"),
  ),
  fault(
    "last-wrong-guess-wins",
    { ...reveals, "very-close": "game.*" },
    [always, easy, hard, laterRound],
    onLastAttempt("my.gap > 0", "$secret"),
    "report.loss replay.asks replay.resets",
  ),
  fault("last-win-also-a-loss", lastGuess, [always, easy, hard, ...rounds], (draft, when) => {
    draft.need(draft.original.has("limit"));
    draft.at(
      "end",
      draft.when(all(when, "my.won && my.turn == 7"), draft.say("Game over! You lose. The number was {my.secret}.")),
    );
  }),
  fault(
    "loss-shows-another-number",
    reveals,
    [always, easy, hard, ...secretAtAnEnd, ...rounds],
    (draft, when) => {
      changeNumber(draft, when, "revealed", "$it + 1");
      if (draft.original.has("report")) changeNumber(draft, all(when, "!(my.won)"), "reportedSecret", "$it + 1");
    },
    "report.loss",
  ),
  fault("loss-shows-the-last-guess", reveals, [always], (draft) => {
    draft.need(!draft.original.has("report"));
    changeNumber(draft, "", "revealed", "my.guess");
  }),

  fault(
    "countdown-one-too-many",
    countdown,
    [always, easy, hard, ...onAttempts(1, 4, 6), ...rounds],
    countsDown("$it + 1"),
  ),
  fault("countdown-sticks", countdown, [always, ...fromAttempts(5)], countsDown("3")),
  fault("countdown-counts-up", countdown, [always, hard], countsDown("7 - $it")),

  fault("no-offer-after-a-loss", asks, [always, laterRound], leavesAfter("!(my.won)")),
  fault("no-offer-after-a-win", asks, [always, afterLoss, ...onAttempts(7)], leavesAfter("my.won")),
  fault("yes-ends-the-game", asks, [laterRound, afterWin, afterLoss, thirdRound], (draft, when) =>
    draft.at("beforeDraw", quits(draft, when)),
  ),
  fault("no-starts-a-round", asks, [always], (draft) =>
    draft.replace(/(=?[=!]=) (["'])y\2/, (_, test, mark) => `${test === "!=" ? "==" : "!="} ${mark}q${mark}`),
  ),
];
