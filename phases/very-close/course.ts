import { join } from "node:path";
import { defineCourse, definePhase } from "@hilo/grader";
import { checksFrom, playOptions, type Rules, warmUp } from "@hilo/referee";
import { farGuessIsAnswered, nearGuessIsClose } from "./checks/closeness.ts";
import { asksToPlayAgain, farewellIsExact } from "./checks/replay.ts";
import { roundHasItsLimit, roundIsExact, secretIsFair, winGivesAttempts } from "./checks/round.ts";
import { drawsAgain, startsAfresh } from "./checks/second-round.ts";
import { guide } from "./guide.ts";

const rules: Rules = {
  secret: 62,
  blockers: {
    draws: "game.secret",
    range: "game.secret",
    reads: "game.low",
    sides: "game.low",
    correct: "game.win",
    continues: "game.limit",
    limit: "game.limit",
  },
};

const check = checksFrom(guide.checks, rules);
const solutions = join(import.meta.dirname, "../../solutions/very-close");

const game = definePhase({
  id: "game",
  title: guide.phases.game,
  folder: import.meta.dirname,
  solutions: join(solutions, "game"),
  checks: [
    check("game.secret", "behaviour", 10, secretIsFair),
    check("game.low", "behaviour", 10, (referee) => farGuessIsAnswered(referee, "low")),
    check("game.high", "behaviour", 10, (referee) => farGuessIsAnswered(referee, "high")),
    check("game.close", "behaviour", 15, nearGuessIsClose),
    check("game.win", "behaviour", 10, winGivesAttempts),
    check("game.limit", "behaviour", 10, roundHasItsLimit),
    check("game.transcript", "wording", 5, roundIsExact),
  ],
});

const replay = definePhase({
  id: "replay",
  title: guide.phases.replay,
  folder: import.meta.dirname,
  starters: null,
  solutions: join(solutions, "replay"),
  checks: [
    check("replay.asks", "behaviour", 10, asksToPlayAgain),
    check("replay.new-secret", "behaviour", 5, drawsAgain),
    check("replay.resets", "behaviour", 10, startsAfresh),
    check("replay.transcript", "wording", 5, farewellIsExact),
  ],
});

export const veryClose = defineCourse({
  id: "very-close",
  title: guide.title,
  file: "number_guessing_game",
  points: 100,
  phases: [game, replay],
  play: playOptions(rules),
  warmUp,
});
