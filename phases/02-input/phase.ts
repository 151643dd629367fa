import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import type { Referee } from "@hilo/referee";
import { guideOf } from "./guide.ts";
import { promptIsExact } from "./wording.ts";

export function input(referee: Referee): Phase {
  const guide = guideOf(referee.rules);
  const check = referee.checks(guide.checks);
  return definePhase({
    id: "input",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/02-input"),
    checks: [
      check("input.reads", "behaviour", 4),
      check("input.prompts", "behaviour", 3),
      check("input.transcript", "wording", 3, promptIsExact),
    ],
  });
}
