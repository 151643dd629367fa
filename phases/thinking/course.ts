import { join } from "node:path";
import { type Check, type Course, defineCourse, definePhase, type Phase } from "@hilo/grader";
import { hasNoWarnings, refereeFor, usesWhile } from "@hilo/referee";
import { configurable, type Rules, thinkingGame } from "@hilo/referee/rules";
import { chargesFor } from "./charges.ts";
import { secretIsWrittenOnce } from "./checks/constant.ts";
import { hasRecording } from "./checks/recording.ts";
import { gameIsExact } from "./checks/wording.ts";
import { guideOf } from "./guide.ts";
import { passages } from "./passages.ts";

export function courseOf(rules: Rules): Course {
  const referee = refereeFor(rules, chargesFor(rules));
  const guide = guideOf(rules);
  const check = referee.checks(guide.checks);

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
        check("game.low", "behaviour", 15),
        check("game.high", "behaviour", 15),
        check("game.correct", "behaviour", 15),
        check("game.continues", "behaviour", 15),
        check("game.stops", "behaviour", 10),
        check("game.while", "structure", 10, usesWhile),
        check("game.constant", "structure", 10, secretIsWrittenOnce),
        check("game.transcript", "wording", 10, gameIsExact),
        check("game.warnings", "advice", 0, hasNoWarnings),
        check("game.recording", "advice", 0, hasRecording),
      ]),
      optional(phase("warning", [check("warning.outside", "behaviour", 10)])),
      optional(phase("random", [check("random.secret", "behaviour", 10)])),
      optional(phase("own-range", [check("own-range.used", "behaviour", 10)])),
    ],
    play: referee.play,
  });
}

export const thinking = configurable(thinkingGame, courseOf, passages);
