import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { hasNoWarnings, type Referee } from "@hilo/referee";
import { checkGuessWorks, chooseDifficultyWorks, printGameReportWorks } from "./functions.ts";
import { guideOf } from "./guide.ts";
import { boxIsExact } from "./wording.ts";

export { reportFunctions } from "./calls.ts";

export function report(referee: Referee): Phase {
  const { rules } = referee;
  const guide = guideOf(rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "report",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/08-report"),
    checks: [
      check("report.win", "behaviour", 2),
      ...(rules.attempts ? [check("report.loss", "behaviour", 2)] : []),
      check("report.checkGuess", "structure", 1, checkGuessWorks),
      ...(rules.levels ? [check("report.chooseDifficulty", "structure", 1, chooseDifficultyWorks)] : []),
      check("report.printGameReport", "structure", 1, printGameReportWorks),
      check("report.transcript", "wording", 3, boxIsExact),
      check("report.letters", "advice", 0),
      check("report.end-of-input", "advice", 0),
      check("report.warnings", "advice", 0, hasNoWarnings),
    ],
  });
}
