import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { checksFrom, guessRules, rightGuessIsAnswered, wrongGuessIsAnswered } from "@hilo/referee";
import { verdictsAreExact } from "./checks.ts";
import { guide } from "./guide.ts";

const check = checksFrom(guide.checks, guessRules);

export const feedback = definePhase({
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
