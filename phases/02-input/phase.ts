import { join } from "node:path";
import { definePhase } from "@hilo/grader";
import { checksFrom, guessRules } from "@hilo/referee";
import { promptIsExact, promptsFirst, readsOneLine } from "./checks.ts";
import { guide } from "./guide.ts";

const check = checksFrom(guide.checks, guessRules);

export const input = definePhase({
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
