import type { Charges } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";

const notTaught = { waived: "No phase teaches it." };

export function chargesFor({ replay }: Rules): Charges {
  const ofReplay = (check: string) => (replay ? check : { waived: "Its phase is dropped." });
  return {
    draws: "game.secret",
    seeded: "game.secret",
    range: "game.secret",
    hidden: "game.secret",
    keepsSecret: "game.secret",
    reads: "game.low",
    low: "game.low",
    takesLow: "game.low",
    high: "game.high",
    takesHigh: "game.high",
    close: "game.close",
    right: "game.win",
    takesRight: "game.win",
    stops: "game.win",
    lastGuess: "game.win",
    winCount: "game.win",
    continues: "game.limit",
    limit: "game.limit",
    reveals: "game.limit",
    offer: ofReplay("replay.asks"),
    newSecret: replay ? "replay.new-secret" : "game.secret",
    sameRange: replay ? "replay.new-secret" : "game.secret",
    laterRounds: ofReplay("replay.resets"),
    prompts: { waived: "game.transcript asks for the prompt." },
    menu: notTaught,
    easy: notTaught,
    medium: notTaught,
    hard: notTaught,
    countdown: notTaught,
    scoreShown: notTaught,
    scoreOrder: notTaught,
    winSecret: notTaught,
    lossReport: notTaught,
    warns: notTaught,
    ownRange: notTaught,
    letters: notTaught,
    endOfInput: notTaught,
  };
}
