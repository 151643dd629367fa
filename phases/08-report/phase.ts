import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { checksFrom, guessRules, hasNoWarnings, survives } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { boxIsExact } from "./box.ts";
import { reportsLoss, reportsWin } from "./checks.ts";
import { checkGuessWorks, chooseDifficultyWorks, printGameReportWorks } from "./functions.ts";
import { guideOf } from "./guide.ts";

export { reportFunctions } from "./calls.ts";

export function report(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "report",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/08-report"),
    checks: [
      check("report.win", "behaviour", 2, reportsWin),
      ...(rules.attempts ? [check("report.loss", "behaviour", 2, reportsLoss)] : []),
      check("report.checkGuess", "structure", 1, checkGuessWorks),
      ...(rules.levels ? [check("report.chooseDifficulty", "structure", 1, chooseDifficultyWorks)] : []),
      check("report.printGameReport", "structure", 1, printGameReportWorks),
      check("report.transcript", "wording", 3, boxIsExact),
      check("report.letters", "advice", 0, (referee) => survives(referee, "abc")),
      check("report.end-of-input", "advice", 0, (referee) => survives(referee, "end")),
      check("report.warnings", "advice", 0, hasNoWarnings),
    ],
  });
}
