import { join } from "node:path";
import { type Course, defineCourse, definePhase } from "@hilo/grader";
import { refereeFor } from "@hilo/referee";
import { configurable, type Rules, veryCloseGame } from "@hilo/referee/rules";
import { chargesFor } from "./charges.ts";
import { guideOf } from "./guide.ts";
import { passages } from "./passages.ts";
import { farewellIsExact, gameIsExact } from "./wording.ts";

export function courseOf(rules: Rules): Course {
  const referee = refereeFor(rules, chargesFor(rules));
  const guide = guideOf(rules);
  const check = referee.checks(guide.checks);
  const solutions = join(import.meta.dirname, "../../solutions/very-close");

  const game = definePhase({
    id: "game",
    title: guide.phases.game,
    folder: import.meta.dirname,
    solutions: join(solutions, "game"),
    checks: [
      check("game.secret", "behaviour", 10),
      check("game.low", "behaviour", 10),
      check("game.high", "behaviour", 10),
      check("game.close", "behaviour", 15),
      check("game.win", "behaviour", 10),
      check("game.limit", "behaviour", 10),
      check("game.transcript", "wording", 5, gameIsExact),
    ],
  });

  const replay = definePhase({
    id: "replay",
    title: guide.phases.replay,
    folder: import.meta.dirname,
    starters: null,
    solutions: join(solutions, "replay"),
    checks: [
      check("replay.asks", "behaviour", 10),
      check("replay.new-secret", "behaviour", 5),
      check("replay.resets", "behaviour", 10),
      check("replay.transcript", "wording", 5, farewellIsExact),
    ],
  });

  return defineCourse({
    id: "very-close",
    title: guide.title,
    file: "number_guessing_game",
    points: 100,
    phases: [game, replay],
    play: referee.play,
  });
}

export const veryClose = configurable(veryCloseGame, courseOf, passages);
