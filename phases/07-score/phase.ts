import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { checksFrom, guessRules } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { fewerAttemptsScoreMore, scoreLineIsExact, winShowsScore } from "./checks.ts";
import { guideOf } from "./guide.ts";

export function score(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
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
}
