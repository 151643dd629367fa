import type { Session } from "../../core/dialogue/types.ts";
import { isMap, isOfType } from "../../core/dialogue/values.ts";
import { isSame, raisedIn, uncalled } from "../../grading/courses/simple/judge-call.ts";
import type { Roll } from "../../grading/courses/simple/rolls.ts";
import { showValue } from "../../grading/courses/simple/shown.ts";
import type { Game, Trial } from "../../grading/courses/simple/types.ts";
import { asWritten } from "../../grading/courses/simple/written.ts";

/** A session of the reference, as the game that it asks of students. */
export function gameOf(trial: Trial, rolls: readonly Roll[], session: Session, language: string): Game {
  const { input, call, setup } = trial;
  const gave = session.call?.kind === "returned" ? session.call.gave : undefined;
  const raised = call && raisedIn(session);
  return {
    rolls,
    turns: session.turns,
    waits: session.ending.kind === "waiting",
    input,
    call,
    ...(call && gave && setup.functions[call.function]?.returns !== "void" && { returns: gave.value }),
    ...(call && gave && !isSame(call.with, gave.leaves, { output: "exact" }) && { leaves: gave.leaves }),
    ...(raised && { raises: { name: raised, language } }),
    ...(setup.writes && {
      writes: Object.fromEntries(setup.writes.map((path) => [path, asWritten(session.files?.[path])])),
    }),
  };
}

/** All that a game asks for, as text. */
export function textOf({ turns, writes = {}, returns, leaves, raises }: Game): string {
  const files = Object.values(writes).map((each) => (typeof each === "string" ? each : (each?.hex ?? "(no file)")));
  const values = [returns, leaves].flatMap((value) => (value === undefined ? [] : showValue(value)));
  return [...turns.map(({ output }) => output), ...files, ...values, ...(raises ? [raises.name] : [])].join("\n");
}

/** What the reference did that cannot be asked of students. */
export function failureOf(trial: Trial, game: Game, session: Session): string | undefined {
  const { ending, events } = session;
  const { call, input, setup } = trial;
  if (uncalled(trial, session)) return `has no function ${call?.function} with the types that "functions" gives`;
  if (events.some(({ kind }) => kind === "input-left-open")) return "never closes its input, so it never ends";
  if (events.some(({ kind }) => kind === "reads-past-line"))
    return 'reads past the end of a line, as scanf("%d\\n") does';
  if (ending.kind === "crashed" && !game.raises) return `crashes: ${ending.reason}`;
  if (ending.kind === "stuck") return "runs on without asking or ending";
  if (ending.kind === "endless-output") return "prints without end";
  if (setup.exitCode !== undefined) {
    const code = ending.kind === "finished" ? ending.code & 255 : "none";
    return code === setup.exitCode ? undefined : `ends with exit code ${code}, where "exitCode" is ${setup.exitCode}`;
  }
  if (call) return callFailure(trial, game, session);
  const isSilent = game.turns.every(({ output }) => output.trim() === "");
  return isSilent && (input ?? setup.args ?? setup.writes) === undefined
    ? "prints nothing, so an empty program would pass"
    : undefined;
}

function callFailure({ call, setup }: Trial, { raises, waits, returns }: Game, session: Session): string | undefined {
  if (raises || waits) return undefined;
  if (session.call?.kind !== "returned") return `ends the program in ${call?.function}, which needs an "exitCode"`;
  const type = setup.functions[call?.function ?? ""]?.returns ?? "void";
  // Null, NaN and the like are a function's way to say that there is no answer.
  const fits = returns === undefined || returns === null || isOfType(returns, type.replace("int", "float"));
  return fits || (type === "float" && isMap(returns))
    ? undefined
    : `returns ${showValue(returns).slice(0, 80)}, which is no ${type}`;
}
