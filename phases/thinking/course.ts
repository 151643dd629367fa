import { join } from "node:path";
import { type Check, type Course, defineCourse, definePhase, type Phase } from "@hilo/grader";
import {
  checksFrom,
  hasNoWarnings,
  type Rules as OldRules,
  playOptions,
  rightGuessIsAnswered,
  stopsWhenRight,
  usesWhile,
  warmUp,
  wrongGuessIsAnswered,
} from "@hilo/referee";
import { configurable, type Rules, thinkingGame } from "@hilo/referee/rules";
import { followsOwnRange, warnsOutside } from "./checks/bounds.ts";
import { secretIsWrittenOnce } from "./checks/constant.ts";
import { gameIsExact, neverGivesUp, secretIsRandom } from "./checks/game.ts";
import { hasRecording } from "./checks/recording.ts";
import { guideOf } from "./guide.ts";
import { passages } from "./passages.ts";

const oldRules: OldRules = {
  secret: 64,
  blockers: {
    draws: "random.secret",
    range: "random.secret",
    reads: "game.low",
    sides: "game.low",
    correct: "game.correct",
    continues: "game.continues",
    limit: "game.continues",
  },
};

export function courseOf(rules: Rules): Course {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, oldRules);

  function phase(id: keyof typeof guide.phases, checks: readonly Check[]): Phase {
    const solutions = join(import.meta.dirname, "../../solutions/thinking", id);
    return definePhase({ id, title: guide.phases[id], folder: import.meta.dirname, solutions, checks });
  }

  const optional = (each: Phase): Phase => ({ ...each, optional: true, starters: null });

  return defineCourse({
    id: "thinking",
    title: guide.title,
    file: "thinking",
    points: 100,
    phases: [
      phase("game", [
        check("game.low", "behaviour", 15, (referee) => wrongGuessIsAnswered(referee, "low")),
        check("game.high", "behaviour", 15, (referee) => wrongGuessIsAnswered(referee, "high")),
        check("game.correct", "behaviour", 15, rightGuessIsAnswered),
        check("game.continues", "behaviour", 15, neverGivesUp),
        check("game.stops", "behaviour", 10, stopsWhenRight),
        check("game.while", "structure", 10, usesWhile),
        check("game.constant", "structure", 10, secretIsWrittenOnce),
        check("game.transcript", "wording", 10, gameIsExact),
        check("game.warnings", "advice", 0, hasNoWarnings),
        check("game.recording", "advice", 0, hasRecording),
      ]),
      optional(phase("warning", [check("warning.outside", "behaviour", 10, warnsOutside)])),
      optional(phase("random", [check("random.secret", "behaviour", 10, secretIsRandom)])),
      optional(phase("own-range", [check("own-range.used", "behaviour", 10, followsOwnRange)])),
    ],
    play: playOptions(oldRules),
    warmUp,
  });
}

export const thinking = configurable(thinkingGame, courseOf, passages);
