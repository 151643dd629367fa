import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { checksFrom, guessRules } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { asksForLevel, levelHasItsTop, menuIsExact } from "./checks.ts";
import { guideOf } from "./guide.ts";

export function difficulty(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "difficulty",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/05-difficulty"),
    checks: [
      check("difficulty.asks", "behaviour", 3, asksForLevel),
      check("difficulty.easy", "behaviour", 3, (referee) => levelHasItsTop(referee, 1)),
      check("difficulty.medium", "behaviour", 3, (referee) => levelHasItsTop(referee, 2)),
      check("difficulty.hard", "behaviour", 3, (referee) => levelHasItsTop(referee, 3)),
      check("difficulty.transcript", "wording", 3, menuIsExact),
    ],
  });
}
