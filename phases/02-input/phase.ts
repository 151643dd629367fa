import { join } from "node:path";
import { definePhase, type Phase } from "@hilo/grader";
import { checksFrom, guessRules } from "@hilo/referee";
import type { Rules } from "@hilo/referee/rules";
import { promptIsExact, promptsFirst, readsOneLine } from "./checks.ts";
import { guideOf } from "./guide.ts";

export function input(rules: Rules): Phase {
  const guide = guideOf(rules);
  const check = checksFrom(guide.checks, guessRules);
  return definePhase({
    id: "input",
    title: guide.title,
    folder: import.meta.dirname,
    solutions: join(import.meta.dirname, "../../solutions/02-input"),
    checks: [
      check("input.reads", "behaviour", 4, readsOneLine),
      check("input.prompts", "behaviour", 3, promptsFirst),
      check("input.transcript", "wording", 3, promptIsExact),
    ],
  });
}
