// The body of a caller for a function with a signature. It takes its values through the probe, and gives them back.
import { elementOf, entryOf, type Signature } from "../../core/dialogue/values.ts";
import type { Definition } from "./definitions.ts";

/** C takes an array as a pointer and then a length. Undefined for a signature that C has no way to write. */
export function parameterCount({ takes, returns }: Signature, isCpp: boolean): number | undefined {
  if (isCpp) return takes.length;
  const isSingle = (type: string): boolean => !elementOf(type) && !entryOf(type);
  if (![...takes.map((type) => elementOf(type) ?? type), returns].every(isSingle)) return undefined;
  return takes.length + takes.filter(elementOf).length;
}

export function typedHeaders({ takes, returns }: Signature, isCpp: boolean): string {
  const types = [...takes, returns].join();
  const needs = { string: /string|map/, vector: /\[/, map: /map/ };
  const standard = isCpp ? Object.entries(needs).flatMap(([header, sign]) => (sign.test(types) ? header : [])) : [];
  return [...standard, "hilo_values.h"].map((header) => `#include <${header}>\n`).join("");
}

/** C only warns of a pointer of the wrong type, and the function would then be blamed for the nonsense that it read. */
export function withStrictTypes(definition: string): string {
  const errors = ["incompatible-pointer-types", "int-conversion"].map(
    (name) => `#pragma GCC diagnostic error "-W${name}"\n`,
  );
  return `#pragma GCC diagnostic push\n${errors.join("")}${definition}#pragma GCC diagnostic pop\n`;
}

interface Argument {
  declaration: string;
  passed: string;
  given: string;
}

export function typedBody({ name, parameters }: Definition, { takes, returns }: Signature, isCpp: boolean): string {
  let written = 0;
  const values = takes.map((type, at) => {
    const parameter = parameters[written] ?? "";
    written += !isCpp && elementOf(type) ? 2 : 1;
    return (isCpp ? cppArgument : cArgument)(type, `hilo_${at}`, parameter);
  });
  const call = `${name}(${values.map(({ passed }) => passed).join(", ")})`;
  return [
    "hilo_take_open();",
    ...values.map(({ declaration }) => declaration),
    'hilo_give_raw("[");',
    returns === "void" ? `${call}; hilo_give_raw("null");` : (isCpp ? cppResult : cResult)(call, returns),
    ...values.map(({ given }) => `hilo_give_raw(","); ${given}`),
    'hilo_give_raw("]"); return 0;',
  ].join(" ");
}

/** A student may choose a wider type of whole number. */
function numberType(type: string, parameter: string): string {
  if (type === "float") return "double";
  return /\blong\s+long\b/.test(parameter) ? "long long" : /\b(long|int64_t|size_t)\b/.test(parameter) ? "long" : "int";
}

function cArgument(type: string, name: string, parameter: string): Argument {
  const element = elementOf(type);
  const single = element ?? type;
  const isConstText = element === "string" && /\bconst\s+char\b|\bchar\s+const\b/.test(parameter);
  const own = { string: isConstText ? "const char *" : "char *", bool: /\bint\b/.test(parameter) ? "int" : "_Bool" };
  const cType =
    own[single as keyof typeof own] ??
    (element ? numberType(single, parameter) : single === "int" ? "long long" : "double");
  const take = single === "string" ? "hilo_take_text()" : `(${cType})hilo_take_number()`;
  if (!element) return { declaration: `${cType} ${name} = ${take};`, passed: name, given: cGiving(single, name) };
  const room = `${cType} *${name} = hilo_take_room(sizeof *${name}); signed ${name}_count = 0;`;
  return {
    declaration: `${room} for (hilo_take_open(); hilo_take_more();) ${name}[${name}_count++] = ${take};`,
    passed: `${name}, ${name}_count`,
    given: `hilo_give_raw("["); for (signed hilo_at = 0; hilo_at < ${name}_count; hilo_at++) { hilo_give_raw(hilo_at ? "," : ""); ${cGiving(single, `${name}[hilo_at]`)} } hilo_give_raw("]");`,
  };
}

function cGiving(type: string, value: string): string {
  if (type === "bool") return `hilo_give_raw(${value} ? "true" : "false");`;
  return `hilo_give_${type === "string" ? "text" : "number"}(${value});`;
}

// Only the compiler knows whether a function returns anything, so both of these ask it.
function cResult(call: string, type: string): string {
  const isVoid = `__builtin_types_compatible_p(__typeof__(${call}), void)`;
  const result = `__auto_type hilo_gave = __builtin_choose_expr(${isVoid}, (${call}, ${type === "string" ? '""' : 0}), ${call});`;
  return `${result} if (${isVoid}) hilo_give_raw("null"); else ${cGiving(type, "hilo_gave")}`;
}

function cppResult(call: string, type: string): string {
  const give = type === "bool" ? "hilo_give((bool)hilo_run());" : "hilo_give(hilo_run());";
  const ways = `{ hilo_run(); hilo_give_raw("null"); } else { ${give} }`;
  return `[](auto hilo_run) { if constexpr (__is_same(decltype(hilo_run()), void)) ${ways} }([&] { return ${call}; });`;
}

function cppArgument(type: string, name: string, parameter: string): Argument {
  const map = /\bunordered_map\b/.test(parameter) ? "unordered_map" : "map";
  const cppType = (each: string): string => {
    const [element, entry] = [elementOf(each), entryOf(each)];
    if (element) return `std::vector<${cppType(element)}>`;
    if (entry) return `std::${map}<std::string, ${cppType(entry)}>`;
    return { string: "std::string", bool: "bool" }[each] ?? numberType(each, parameter);
  };
  const isCText = type === "string" && /\bchar\b/.test(parameter);
  const declaration = isCText ? `char *${name} = hilo_take_text();` : `${cppType(type)} ${name}{}; hilo_take(${name});`;
  return { declaration, passed: name, given: `hilo_give(${name});` };
}
