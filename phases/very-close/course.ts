import { join } from "node:path";
import { type Course, defineCourse, definePhase } from "@hilo/grader";
import { checksFrom, type Rules as OldRules, playOptions, warmUp } from "@hilo/referee";
import { configurable, type Rules, veryCloseGame } from "@hilo/referee/rules";
import { farGuessIsAnswered, nearGuessIsClose } from "./checks/closeness.ts";
import { asksToPlayAgain, farewellIsExact } from "./checks/replay.ts";
import { roundHasItsLimit, roundIsExact, secretIsFair, winGivesAttempts } from "./checks/round.ts";
import { drawsAgain, startsAfresh } from "./checks/second-round.ts";
import { guideOf } from "./guide.ts";
import { passages } from "./passages.ts";

const oldRules: OldRules = {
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

export function courseOf(rules: Rules): Course {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, oldRules);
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

  return defineCourse({
    id: "very-close",
    title: guide.title,
    file: "number_guessing_game",
    points: 100,
    phases: [game, replay],
    play: playOptions(oldRules),
    warmUp,
  });
}

export const veryClose = configurable(veryCloseGame, courseOf, passages);
