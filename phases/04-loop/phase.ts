import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { type Referee, usesWhile } from "@hilo/referee";
import { guideOf } from "./guide.ts";
import { answersEveryGuess } from "./wording.ts";

export function loop(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "loop",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/04-loop"),
    checks: [
      check("loop.continues", "behaviour", 4),
      check("loop.stops", "behaviour", 4),
      check("loop.same-secret", "behaviour", 3),
      check("loop.while", "structure", 1, usesWhile),
      check("loop.transcript", "wording", 3, answersEveryGuess),
    ],
  });
}
