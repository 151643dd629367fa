import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import type { Referee } from "@hilo/referee";
import { guideOf } from "./guide.ts";
import { scoreLineIsExact } from "./wording.ts";

export function score(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "score",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/07-score"),
    checks: [
      check("score.shown", "behaviour", 3),
      check("score.order", "behaviour", 4),
      check("score.transcript", "wording", 3, scoreLineIsExact),
    ],
  });
}
