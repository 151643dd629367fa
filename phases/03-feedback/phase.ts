import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import type { Referee } from "@hilo/referee";
import { guideOf } from "./guide.ts";
import { verdictsAreExact } from "./wording.ts";

export function feedback(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "feedback",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/03-feedback"),
    checks: [
      check("feedback.low", "behaviour", 4),
      check("feedback.high", "behaviour", 4),
      check("feedback.correct", "behaviour", 4),
      check("feedback.transcript", "wording", 3, verdictsAreExact),
    ],
  });
}
