import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import type { Referee } from "@hilo/referee";
import { guideOf } from "./guide.ts";
import { lossIsExact } from "./wording.ts";

export function limit(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "limit",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/06-limit"),
    checks: [
      check("limit.seven", "behaviour", 4),
      check("limit.last-guess", "behaviour", 3),
      check("limit.reveals", "behaviour", 3),
      check("limit.countdown", "behaviour", 2),
      check("limit.transcript", "wording", 3, lossIsExact),
    ],
  });
}
