import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import type { Referee } from "@hilo/referee";
import { guideOf } from "./guide.ts";
import { menuIsExact } from "./wording.ts";

export function difficulty(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "difficulty",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/05-difficulty"),
    checks: [
      check("difficulty.asks", "behaviour", 3),
      check("difficulty.easy", "behaviour", 3),
      check("difficulty.medium", "behaviour", 3),
      check("difficulty.hard", "behaviour", 3),
      check("difficulty.transcript", "wording", 3, menuIsExact),
    ],
  });
}
