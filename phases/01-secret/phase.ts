import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import type { Referee } from "@hilo/referee";
import { guideOf } from "./guide.ts";

export function secret(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "secret",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/01-secret"),
    checks: [
      check("secret.draws", "behaviour", 3),
      check("secret.seeded", "behaviour", 2),
      check("secret.range", "behaviour", 3),
      check("secret.hidden", "behaviour", 2),
    ],
  });
}
