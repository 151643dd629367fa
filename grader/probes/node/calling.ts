import { mark, toHex } from "./channel.ts";
import type { Game } from "./game.ts";

const PIECE_DIGITS = 100_000;

/** What the grader's altered copy of a file calls last, with the function under test. */
export function callerFor(game: Game, args: readonly string[], values?: string): (target: unknown) => Promise<void> {
  return async (target) => {
    game.sealed = false;
    mark("calling");
    if (typeof target !== "function") return mark("called missing");
    const given: unknown[] = JSON.parse(values ?? `[${args}]`);
    if (target.length > given.length) mark("called other-parameters");
    else {
      const result = target(...given);
      // Without a needless wait, in which an interrupted program could go on printing.
      const value: unknown = typeof result?.then === "function" ? await result : result;
      if (values === undefined) mark(`called returned ${typeof value === "number" ? value : ""}`);
      else give([value, ...given]);
    }
    game.ending ??= "exit 0";
  };
}

/** What a copy that runs as usual calls first, with a way to reach the function once the program wants a line. */
export function laterCallerFor(game: Game, args: readonly string[], values?: string): (reach: () => unknown) => void {
  return (reach) => {
    game.inPlaceOfFirstWait = () => void callerFor(game, args, values)(reach());
  };
}

function give(values: readonly unknown[]): void {
  const digits = toHex(JSON.stringify(asJson(values, 20)));
  for (let at = 0; at < digits.length; at += PIECE_DIGITS) mark(`giving ${digits.slice(at, at + PIECE_DIGITS)}`);
  mark("called gave");
}

/** By its tag, since the value comes from the program's own realm. */
function asJson(value: unknown, depth: number): unknown {
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const inner = (each: unknown): unknown => asJson(each, depth - 1);
  if (depth > 0 && kind.endsWith("Array")) return Array.from(value as unknown[], inner);
  if (depth > 0 && (kind === "Map" || kind === "Object")) {
    const entries = kind === "Map" ? [...(value as Map<unknown, unknown>)] : Object.entries(value as object);
    return Object.fromEntries(entries.map(([key, each]) => [key, inner(each)]));
  }
  if (kind === "BigInt") return Number(value);
  if (kind === "Number") return Number.isFinite(value) ? value : { $: String(value) };
  return /^(String|Boolean|Null|Undefined)$/.test(kind) ? (value ?? null) : { $: `a ${kind}` };
}
