import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { checksFrom, guessRules, secretIsDrawn, secretIsHidden, secretIsSeeded, secretRunsTo100 } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { guideOf } from "./guide.ts";

export function secret(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "secret",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/01-secret"),
    checks: [
      check("secret.draws", "behaviour", 3, secretIsDrawn),
      check("secret.seeded", "behaviour", 2, secretIsSeeded),
      check("secret.range", "behaviour", 3, secretRunsTo100),
      check("secret.hidden", "behaviour", 2, secretIsHidden),
    ],
  });
}
