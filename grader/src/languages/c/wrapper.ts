// A student's file is compiled unchanged. These lines go after it, so that the probe can call its functions.

import type { CallOutcome } from "../../core/dialogue/types.ts";
import type { FunctionShape } from "../../core/program/runtime.ts";
import type { SourceFile } from "../../core/result/types.ts";
import { type Definition, definitionsIn } from "./definitions.ts";
import { parameterCount, typedBody, typedHeaders, withStrictTypes } from "./typed-caller.ts";

export interface Callable extends Definition {
  shape: FunctionShape;
  path: string;
}

export function findCallable(
  code: readonly SourceFile[],
  shape: FunctionShape,
  isCpp: boolean,
): Callable | CallOutcome {
  const named = code.flatMap(({ path, text }) =>
    definitionsIn(text)
      .filter(({ name }) => shape.names.includes(name))
      .map((each) => ({ ...each, shape, path })),
  );
  if (named.length === 0) return { kind: "missing" };
  const count = shape.signature ? (parameterCount(shape.signature, isCpp) ?? Number.NaN) : shape.arity;
  const fits = ({ parameters }: Definition) =>
    parameters.filter((each) => !each.includes("=")).length <= count &&
    parameters.length >= count &&
    (shape.signature !== undefined || !parameters.slice(0, count).some((each) => /[*[]|\bstring\b/.test(each)));
  return named.find(fits) ?? { kind: "other-parameters" };
}

/** Defines `hilo_call_<index>`, in the same unit as the function so that `static` makes no difference. */
export function callerOf(callable: Callable, index: number, code: string, isCpp: boolean): string {
  const { name, shape } = callable;
  const call = `${name}(${Array.from({ length: shape.arity }, (_, at) => `hilo_values[${at}]`).join(", ")})`;
  const namespaces = [...code.matchAll(/\bnamespace\s+([\w:]+)\s*\{/g)].map(([, each]) => `using namespace ${each}; `);
  const defined = (body: string): string => `${signature(index)} { ${namespaces.join("")}${body} }\n`;
  if (!shape.signature) return defined(isCpp ? cppBody(call) : cBody(call));
  const typed = defined(typedBody(callable, shape.signature, isCpp));
  return typedHeaders(shape.signature, isCpp) + (isCpp ? typed : withStrictTypes(typed));
}

// Only the compiler knows whether a function returns anything, so both bodies ask it.
function cBody(call: string): string {
  const isVoid = `__builtin_types_compatible_p(__typeof__(${call}), void)`;
  return `*hilo_result = (long long)__builtin_choose_expr(${isVoid}, (${call}, 0), ${call}); return !${isVoid};`;
}

function cppBody(call: string): string {
  const ways = `{ ${call}; return 0; } else { *hilo_result = (long long)${call}; return 1; }`;
  return `return [&](auto *hilo_values) { if constexpr (__is_same(decltype(${call}), void)) ${ways} }(hilo_values);`;
}

/** Defines `hilo_caller`, through which the probe finds the callers. */
export function callerTable(count: number, isCpp: boolean): string {
  const indices = Array.from({ length: count }, (_, index) => index);
  return lines([
    "typedef signed (*HiloCaller)(signed *, long long *);",
    ...indices.map((index) => `${signature(index)};`),
    `${isCpp ? 'extern "C" ' : ""}HiloCaller hilo_caller(signed hilo_index) {`,
    `  return ${indices.map((index) => `hilo_index == ${index} ? hilo_call_${index} : `).join("")}(HiloCaller)0;`,
    "}",
  ]);
}

// `signed`, because contest habits include `#define int long long`.
const signature = (index: number): string => `signed hilo_call_${index}(signed *hilo_values, long long *hilo_result)`;
export const lines = (list: readonly string[]): string => list.map((line) => `${line}\n`).join("");
