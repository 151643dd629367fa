import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { checksFrom, guessRules } from "@hilo/referee";
import { asksForLevel, levelHasItsTop, menuIsExact } from "./checks.ts";
import { guide } from "./guide.ts";

const check = checksFrom(guide.checks, guessRules);

export const difficulty = definePhase({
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
