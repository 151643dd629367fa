// A student's file is compiled unchanged, between a few lines that go before it and after it.
import type { SourceFile } from "../../result/types.ts";
import type { CallOutcome } from "../../session/types.ts";
import type { FunctionShape } from "../types.ts";
import { type Definition, definitionsIn } from "./definitions.ts";

/** Names that Linux or our stand-ins declare, but that are free to use where the student wrote the program. */
const freeElsewhere =
  "random|getline|index|sleep|usleep|delay|sound|pause|read|write|close|link|alarm|gotoxy|clrscr|textcolor|getch|getche|kbhit|Sleep|get_int|get_string|get_char";
const ownDeclaration = new RegExp(
  `^\\w(?:[\\w \\t*=]{0,80}[ \\t*]|[^(){}\\n]{0,200}, ?)(${freeElsewhere})\\s*[(=;,[]`,
  "gm",
);

export function preludeFor(code: string, text: string, isCpp: boolean, isEntry: boolean): string {
  const own = [...new Set([...code.matchAll(ownDeclaration)].map(([, name]) => name))];
  const headers = [
    ...(own.length > 0 ? (text.match(/\b(stdio|stdlib|string|unistd|conio|dos|windows|cs50)\.h\b/g) ?? []) : []),
    ...(own.length > 0 && isCpp ? ["stdio.h", "stdlib.h", "string.h"] : []),
    ...(/\b(scanf_s|printf_s|gets_s)\s*\(/.test(code) ? ["hilo_msvc.h"] : []),
    ...(!isCpp && /\b(_?getche?|clrscr)\s*\(/.test(code) ? ["conio.h"] : []),
  ];
  return lines([
    ...own.map((name) => `#define ${name} hilo_library_${name}`),
    ...headers.map((header) => `#include <${header}>`),
    ...own.map((name) => `#undef ${name}`),
    // Visual C++ takes `void main`, and g++ does not.
    ...(isCpp && isEntry && /\bvoid\s+main\s*\(\s*(void)?\s*\)/.test(code)
      ? ["void hilo_main();", "int main() { hilo_main(); }", "#define main hilo_main"]
      : []),
  ]);
}

export interface Callable extends Definition {
  shape: FunctionShape;
  path: string;
}

export function findCallable(code: readonly SourceFile[], shape: FunctionShape): Callable | CallOutcome {
  const named = code.flatMap(({ path, text }) =>
    definitionsIn(text)
      .filter(({ name }) => shape.names.includes(name))
      .map((each) => ({ ...each, shape, path })),
  );
  if (named.length === 0) return { kind: "missing" };
  const fits = ({ parameters }: Definition) =>
    parameters.filter((each) => !each.includes("=")).length <= shape.arity &&
    parameters.length >= shape.arity &&
    !parameters.slice(0, shape.arity).some((each) => /[*[]|\bstring\b/.test(each));
  return named.find(fits) ?? { kind: "other-parameters" };
}

/** Defines `hilo_call_<index>`, in the same unit as the function so that `static` makes no difference. */
export function callerOf({ name, shape, returnsNothing }: Callable, index: number, code: string): string {
  const call = `${name}(${Array.from({ length: shape.arity }, (_, at) => `hilo_values[${at}]`).join(", ")})`;
  const namespaces = [...code.matchAll(/\bnamespace\s+(\w+)\s*\{/g)].map(([, each]) => `using namespace ${each}; `);
  const body = returnsNothing ? `${call}; return 0;` : `*hilo_result = (long long)${call}; return 1;`;
  return `${signature(index)} { ${namespaces.join("")}${body} }\n`;
}

/** Defines `hilo_caller`, through which the probe finds the callers. */
export function callerTable(count: number, isCpp: boolean): string {
  const indices = Array.from({ length: count }, (_, index) => index);
  return lines([
    "typedef int (*HiloCaller)(int *, long long *);",
    ...indices.map((index) => `${signature(index)};`),
    `${isCpp ? 'extern "C" ' : ""}HiloCaller hilo_caller(int hilo_index) {`,
    `  return ${indices.map((index) => `hilo_index == ${index} ? hilo_call_${index} : `).join("")}(HiloCaller)0;`,
    "}",
  ]);
}

const signature = (index: number): string => `int hilo_call_${index}(int *hilo_values, long long *hilo_result)`;
const lines = (list: readonly string[]): string => list.map((line) => `${line}\n`).join("");
