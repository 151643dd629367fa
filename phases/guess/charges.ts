import type { Charges } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";

const notTaught = { waived: "No phase teaches it." };

/** A mistake costs points in the phase that teaches it, and in none where that phase is dropped. */
export function chargesFor({ without, attempts }: Rules): Charges {
  const to = (check: string) =>
    without.includes(check.split(".")[0] ?? "") ? { waived: "Its phase is dropped." } : check;
  return {
    draws: "secret.draws",
    newSecret: "secret.draws",
    seeded: "secret.seeded",
    range: "secret.range",
    sameRange: "secret.range",
    hidden: "secret.hidden",
    reads: to("input.reads"),
    prompts: to("input.prompts"),
    low: to("feedback.low"),
    takesLow: to("feedback.low"),
    high: to("feedback.high"),
    takesHigh: to("feedback.high"),
    right: to("feedback.correct"),
    takesRight: to("feedback.correct"),
    continues: to("loop.continues"),
    stops: to("loop.stops"),
    keepsSecret: to("loop.same-secret"),
    menu: to("difficulty.asks"),
    easy: to("difficulty.easy"),
    medium: to("difficulty.medium"),
    hard: to("difficulty.hard"),
    limit: to("limit.seven"),
    lastGuess: to("limit.last-guess"),
    reveals: to("limit.reveals"),
    countdown: to("limit.countdown"),
    scoreShown: to("score.shown"),
    scoreOrder: to("score.order"),
    winSecret: to("report.win"),
    winCount: to("report.win"),
    lossReport: attempts ? to("report.loss") : { waived: "With no limit, no game is lost." },
    letters: to("report.letters"),
    endOfInput: to("report.end-of-input"),
    close: notTaught,
    offer: notTaught,
    warns: notTaught,
    ownRange: notTaught,
    laterRounds: { waived: "No phase teaches replay, so each rule's own check covers every round." },
  };
}
