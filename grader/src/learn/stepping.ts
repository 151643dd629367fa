import { gameToWatch, type Trace, traceGame } from "../core/trace/trace.ts";
import type { Assessment } from "./assess.ts";
import type { Action } from "./keys.ts";

export interface Stepping {
  trace: Trace;
  /** The index of the step that runs next. */
  at: number;
}

/** The game that shows the failure, or an ordinary one if nothing fails, ready to be stepped through. */
export async function startStepping({ graded, failure, crash, advice }: Assessment): Promise<Stepping | undefined> {
  const game = graded && gameToWatch(graded, failure?.check ?? crash ?? advice);
  const trace = game && graded.program && (await traceGame(graded.program, game));
  return trace && { trace, at: 0 };
}

/** Where a key leads, if it is one that steps. A page is one input, since the turn that matters may be far on. */
export function stepFor(action: Action, { trace: { steps }, at }: Stepping): number | undefined {
  const afterInputs = steps.flatMap(({ screen }, index) => (screen.some(({ isTyped }) => isTyped) ? [index + 1] : []));
  const targets: Partial<Record<Action, number>> = {
    step: at + 1,
    down: at + 1,
    up: at - 1,
    pageDown: afterInputs.find((index) => index > at) ?? steps.length,
    pageUp: afterInputs.findLast((index) => index < at) ?? 0,
    top: 0,
    bottom: steps.length,
  };
  const target = targets[action];
  return target === undefined ? undefined : Math.max(0, Math.min(target, steps.length));
}
