import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { checksFrom, guessRules } from "@hilo/referee";
import { fewerAttemptsScoreMore, scoreLineIsExact, winShowsScore } from "./checks.ts";
import { guide } from "./guide.ts";

const check = checksFrom(guide.checks, guessRules);

export const score = definePhase({
  id: "score",
  title: guide.title,
  folder: import.meta.dirname,
  solutions: join(import.meta.dirname, "../../solutions/07-score"),
  checks: [
    check("score.shown", "behaviour", 3, winShowsScore),
    check("score.order", "behaviour", 4, fewerAttemptsScoreMore),
    check("score.transcript", "wording", 3, scoreLineIsExact),
  ],
});
