import { fail } from "../../../core/course/outcomes.ts";
import type { Failure, Outcome } from "../../../core/course/types.ts";
import type { Program } from "../../../core/dialogue/types.ts";
import { type Judging, judge } from "./judge.ts";
import { diagnoses, say } from "./messages.ts";
import { playTrial, seenIn } from "./play.ts";
import type { Miss } from "./steering.ts";

/** Names an uninitialised variable as the cause, if the fault changes with nothing but what variables start as. */
export async function unsetVariable(
  program: Program,
  { game, rolls, session, fault }: Miss,
  judging: Judging,
): Promise<Pick<Failure, "diagnosis" | "toolOutput"> | undefined> {
  if (session.call && session.call.kind !== "returned" && session.call.kind !== "did-not-return") return undefined;
  const zeroed = await program.withZeroedVariables?.("cause");
  if (!zeroed) return undefined;
  // An endless loop is dear to run again.
  if (session.ending.kind === "stuck" && !(await zeroed.suspects())) return undefined;
  const other = await playTrial(zeroed.program, { ...game, rolls });
  if (seenIn(other) === seenIn(session)) return undefined;
  const left = judge(game, other, judging);
  const suspects = await zeroed.suspects();
  // A wild pointer or an index past the end also prints other things in another build, so then the compiler must agree.
  const hasMoved = left?.printed !== fault.printed || other.ending.kind !== session.ending.kind;
  if (left && !(hasMoved && suspects)) return undefined;
  return { diagnosis: diagnoses.uninitialised, ...(suspects && { toolOutput: suspects }) };
}

/** What a variable happens to start as can make a wrong program right, so a pass has to hold with another start. */
export async function unlessLucky(program: Program, check: (program: Program) => Promise<Outcome>): Promise<Outcome> {
  const outcome = await check(program);
  const zeroed = outcome.status === "pass" ? await program.withZeroedVariables?.("verdict") : undefined;
  const again = zeroed && (await check(zeroed.program));
  if (!zeroed || again?.status !== "fail") return outcome;
  const { expected, printed, evidence } = again;
  return fail(say.lucky, {
    expected,
    printed,
    diagnosis: diagnoses.uninitialised,
    toolOutput: (await zeroed.suspects()) || undefined,
    // A replay would be the lucky run.
    evidence: evidence && { ...evidence, replay: undefined },
  });
}
