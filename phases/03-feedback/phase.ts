import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { checksFrom, guessRules, rightGuessIsAnswered, wrongGuessIsAnswered } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { verdictsAreExact } from "./checks.ts";
import { guideOf } from "./guide.ts";

export function feedback(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "feedback",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/03-feedback"),
    checks: [
      check("feedback.low", "behaviour", 4, (referee) => wrongGuessIsAnswered(referee, "low")),
      check("feedback.high", "behaviour", 4, (referee) => wrongGuessIsAnswered(referee, "high")),
      check("feedback.correct", "behaviour", 4, rightGuessIsAnswered),
      check("feedback.transcript", "wording", 3, verdictsAreExact),
    ],
  });
}
