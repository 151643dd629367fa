import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { asksAgainWhenWrong, checksFrom, guessRules, keepsItsSecret, stopsWhenRight, usesWhile } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { answersEveryGuess } from "./checks.ts";
import { guideOf } from "./guide.ts";

export function loop(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "loop",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/04-loop"),
    checks: [
      check("loop.continues", "behaviour", 4, asksAgainWhenWrong),
      check("loop.stops", "behaviour", 4, stopsWhenRight),
      check("loop.same-secret", "behaviour", 3, keepsItsSecret),
      check("loop.while", "structure", 1, usesWhile),
      check("loop.transcript", "wording", 3, answersEveryGuess),
    ],
  });
}
