import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { checksFrom, guessRules, hasNoWarnings, survives } from "@hilo/referee";
import { boxIsExact } from "./box.ts";
import { reportsLoss, reportsWin } from "./checks.ts";
import { checkGuessWorks, chooseDifficultyWorks, printGameReportWorks } from "./functions.ts";
import { guide } from "./guide.ts";

export { reportFunctions } from "./calls.ts";

const check = checksFrom(guide.checks, guessRules);

export const report = definePhase({
  id: "report",
  title: guide.title,
  folder: import.meta.dirname,
  solutions: join(import.meta.dirname, "../../solutions/08-report"),
  checks: [
    check("report.win", "behaviour", 2, reportsWin),
    check("report.loss", "behaviour", 2, reportsLoss),
    check("report.checkGuess", "structure", 1, checkGuessWorks),
    check("report.chooseDifficulty", "structure", 1, chooseDifficultyWorks),
    check("report.printGameReport", "structure", 1, printGameReportWorks),
    check("report.transcript", "wording", 3, boxIsExact),
    check("report.letters", "advice", 0, (referee) => survives(referee, "abc")),
    check("report.end-of-input", "advice", 0, (referee) => survives(referee, "end")),
    check("report.warnings", "advice", 0, hasNoWarnings),
  ],
});
