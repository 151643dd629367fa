import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { asksAgainWhenWrong, checksFrom, guessRules, keepsItsSecret, stopsWhenRight, usesWhile } from "@hilo/referee";
import { answersEveryGuess } from "./checks.ts";
import { guide } from "./guide.ts";

const check = checksFrom(guide.checks, guessRules);

export const loop = definePhase({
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
