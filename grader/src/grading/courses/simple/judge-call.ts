import type { Failure } from "../../../core/course/types.ts";
import type { Session } from "../../../core/dialogue/types.ts";
import { isMap, type Value } from "../../../core/dialogue/values.ts";
import { isWithin, type Match } from "../../../core/transcript/match.ts";
import { showDifference } from "../../../core/transcript/show-difference.ts";
import { diagnoses, say } from "./messages.ts";
import { cut, showCall, showValue } from "./shown.ts";
import type { Call, Game, Trial } from "./types.ts";

/** Languages add up in different orders, so the last digits of a fraction mean nothing. */
const ROUNDING = 1e-9;
/** No program raises these on purpose. */
const slips = /^(NameError|UnboundLocalError|AttributeError|RecursionError|ReferenceError)$/;

/** Why the function could not be called at all. */
export function uncalled({ call, setup }: Trial, { call: outcome }: Session): Failure | undefined {
  if (!call) return undefined;
  const { takes = [], returns = "void" } = setup.functions[call.function] ?? {};
  if (outcome?.kind === "missing") return { message: say.call.missing(call.function) };
  if (outcome?.kind === "out-of-reach") return { message: say.call.outOfReach(call.function) };
  if (outcome?.kind !== "other-parameters") return undefined;
  const message = say.call.otherParameters(call.function, takes.join(", "), returns);
  return { message, diagnosis: diagnoses["other-parameters"] };
}

/** The name of the error that ended a session, if one did. */
export function raisedIn({ ending, errorOutput }: Session): string | undefined {
  if (ending.kind !== "crashed") return undefined;
  const thrown = /(?:throwing an instance of '|uncaught exception of type )([^'\s]*[^'\s:])/.exec(errorOutput)?.[1];
  return (
    thrown ?? (/^SIG|^out of memory$/.test(ending.reason) || slips.test(ending.reason) ? undefined : ending.reason)
  );
}

/** Whether the session ends in the error that the game asks for. */
export function raisesAsAsked({ raises }: Game, session: Session, language: string): boolean {
  const raised = raisedIn(session);
  return raises !== undefined && raised !== undefined && (language !== raises.language || raised === raises.name);
}

/** What is wrong with how a call ended. */
export function callFault(game: Game & Trial, call: Call, session: Session, language: string): Failure | undefined {
  const text = showCall(call);
  const { raises, returns, setup } = game;
  if (raises) {
    if (raisesAsAsked(game, session, language)) return undefined;
    return { message: language === raises.language ? say.call.raisesNo(text, raises.name) : say.call.raisesNone(text) };
  }
  const gave = session.call?.kind === "returned" ? session.call.gave : undefined;
  if (!gave) return setup.exitCode === undefined ? { message: say.call.neverReturned(text) } : undefined;
  if (returns !== undefined && !isSame(returns, gave.value, setup.match)) {
    const expected = showValue(returns);
    if (gave.value !== null)
      return {
        message: say.call.otherValue(text, cut(showValue(gave.value)), cut(expected)),
        ...showDifference(expected, showValue(gave.value)),
      };
    const isPrinted = session.turns.some(({ output }, at) => output.trim() && !game.turns[at]?.output.trim());
    return {
      message: say.call.noValue(text),
      expected,
      diagnosis: isPrinted ? diagnoses["prints-its-value"] : undefined,
    };
  }
  const wanted = game.leaves ?? call.with;
  const at = wanted.findIndex((value, index) => !isSame(value, gave.leaves[index] ?? null, setup.match));
  if (at < 0) return undefined;
  const difference = showDifference(showValue(wanted[at] ?? null), showValue(gave.leaves[at] ?? null));
  const shouldChange = !isSame(wanted[at] ?? null, call.with[at] ?? null, { output: "exact" });
  return { message: (shouldChange ? say.call.otherArgument : say.call.changedArgument)(text, at + 1), ...difference };
}

export function isSame(wanted: Value, given: Value, match: Match): boolean {
  if (typeof wanted === "number" && typeof given === "number") {
    const rounding = Number.isInteger(wanted) && Number.isInteger(given) ? 0 : ROUNDING * Math.max(1, Math.abs(wanted));
    return isWithin(wanted, given, Math.max(match.tolerance ?? 0, rounding));
  }
  if (typeof wanted === "string" && typeof given === "string" && match.case === "ignore") {
    return wanted.toLowerCase() === given.toLowerCase();
  }
  if (Array.isArray(wanted) && Array.isArray(given)) {
    return wanted.length === given.length && wanted.every((each, at) => isSame(each, given[at], match));
  }
  if (!isMap(wanted) || !isMap(given)) return wanted === given;
  const entries = Object.entries(wanted);
  const isThere = ([key, each]: [string, Value]) =>
    Object.hasOwn(given, key) && isSame(each, given[key] ?? null, match);
  return entries.length === Object.keys(given).length && entries.every(isThere);
}
