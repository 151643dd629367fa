import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { allowsSevenGuesses, checksFrom, guessRules, lastGuessCanWin, lossShowsSecret } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { countdownIsRight, lossIsExact } from "./checks.ts";
import { guideOf } from "./guide.ts";

export function limit(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "limit",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/06-limit"),
    checks: [
      check("limit.seven", "behaviour", 4, allowsSevenGuesses),
      check("limit.last-guess", "behaviour", 3, lastGuessCanWin),
      check("limit.reveals", "behaviour", 3, lossShowsSecret),
      check("limit.countdown", "behaviour", 2, countdownIsRight),
      check("limit.transcript", "wording", 3, lossIsExact),
    ],
  });
}
