import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { allowsSevenGuesses, checksFrom, guessRules, lastGuessCanWin, lossShowsSecret } from "@hilo/referee";
import { countdownIsRight, lossIsExact } from "./checks.ts";
import { guide } from "./guide.ts";

const check = checksFrom(guide.checks, guessRules);

export const limit = definePhase({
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
