import type { Charges } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";

const notTaught = { waived: "No phase teaches it." };
const noLimit = { waived: "The game cannot be lost." };

export function chargesFor({ without }: Rules): Charges {
  const optional = <Otherwise>(check: string, otherwise: Otherwise) =>
    without.includes(check.split(".")[0] ?? "") ? otherwise : check;
  const dropped = { waived: "Its phase is dropped." };
  return {
    reads: "game.low",
    low: "game.low",
    high: "game.high",
    right: "game.correct",
    keepsSecret: "game.correct",
    continues: "game.continues",
    limit: "game.continues",
    stops: "game.stops",
    warns: optional("warning.outside", dropped),
    // A warning that takes in a fair guess is a slip in the optional phase, and costs only that.
    takesLow: optional("warning.outside", "game.low"),
    takesHigh: optional("warning.outside", "game.high"),
    takesRight: optional("warning.outside", "game.correct"),
    draws: optional("random.secret", dropped),
    seeded: optional("random.secret", dropped),
    range: optional("random.secret", dropped),
    newSecret: optional("random.secret", dropped),
    sameRange: optional("random.secret", dropped),
    ownRange: optional("own-range.used", dropped),
    prompts: { waived: "game.transcript asks for the prompt." },
    hidden: { waived: "The secret stands in the source, and no phase asks to hide it." },
    close: notTaught,
    menu: notTaught,
    easy: notTaught,
    medium: notTaught,
    hard: notTaught,
    lastGuess: noLimit,
    reveals: noLimit,
    countdown: noLimit,
    lossReport: noLimit,
    scoreShown: notTaught,
    scoreOrder: notTaught,
    winCount: notTaught,
    winSecret: notTaught,
    offer: notTaught,
    letters: notTaught,
    endOfInput: notTaught,
    laterRounds: { waived: "No phase teaches replay, so each rule's own check covers every round." },
  };
}
