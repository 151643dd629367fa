// What is asked of the code, rather than of the game.
import { fail } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import type { Observed } from "../observe/observe.ts";
import { type Finding, holds } from "./findings.ts";
import { hasWhileLoop } from "./slips.ts";

export function usesWhile({ route }: Observed): Finding {
  return hasWhileLoop(route) ? holds : fail(seen.noWhile, { diagnosis: diagnoses["no-while-loop"] });
}

export async function hasNoWarnings({ route }: Observed): Promise<Finding> {
  const toolOutput = await route.program.warnings();
  return toolOutput === "" ? holds : fail(seen.warnings, { toolOutput });
}
