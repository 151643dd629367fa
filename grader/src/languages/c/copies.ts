// Scratch copies of a program. `signed` stands for `int`, because contest habits include `#define int long long`.
import { PICKS, switchedIn } from "../../core/edits/variants.ts";
import { ancestors, enclosing, holds, is, parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode, Variable, Variants } from "../../core/syntax/types.ts";
import { LONGEST_VALUE, MOST_STEPS, withMarks } from "../../core/trace/marks.ts";

const picking = `#include <stdlib.h>
static signed hilo_pick(void) { static signed picked = -1; return picked < 0 ? picked = rand() % ${PICKS} : picked; }
`;

export function variants(code: Code, edits: readonly Edit[]): Variants {
  const allows = (host: SyntaxNode): boolean => {
    const isFixed = /^(?:static|constexpr)\b/.test(
      is(host.parent, "declarator") ? (host.parent?.parent?.text ?? "") : "",
    );
    return (
      runsInGame(host) && !isFixed && !is(host, "string") && !/^(?:initializer|argument)_list$|^lambda/.test(host.type)
    );
  };
  const { text, held } = switchedIn(code, edits, { pick: "hilo_pick()", allows, opening: "hilo_pick();" });
  return { text: afterIncludes(text, picking), held };
}

/** What fills a variable that was given no value, where the compiler is asked to. */
const UNSET = -16_843_010;

const marking = `#ifndef HILO_MARKS
#define HILO_MARKS
#include <stdio.h>
static signed hilo_steps;
static signed hilo_at(const char *place) { return hilo_steps < ${MOST_STEPS} && ++hilo_steps && printf("\\036%s", place); }
static signed hilo_end(void) { printf("\\035"); return fflush(stdout); }
static void hilo_whole(const char *name, long long value) { printf(value == ${UNSET} ? "\\037%s" : "\\037%s=%lld", name, value); }
static void hilo_real(const char *name, double value) { printf("\\037%s=%g", name, value); }
static void hilo_truth(const char *name, signed value) { printf("\\037%s=%s", name, value ? "true" : "false"); }
static void hilo_letter(const char *name, char value) { printf(value == (char)254 ? "\\037%s" : value < 32 ? "\\037%s=%d" : "\\037%s='%c'", name, value); }
static void hilo_text(const char *name, const char *text, unsigned long size) {
  printf(size && text[0] == (char)254 ? "\\037%s" : "\\037%s=\\"", name);
  if (size && text[0] == (char)254) return;
  for (unsigned long at = 0; at < size && at < ${LONGEST_VALUE} && text[at]; at++) printf((unsigned char)text[at] < 32 ? "\\\\n" : "%c", text[at]);
  printf("\\"");
}
#ifdef __cplusplus
template <class T> static auto hilo_any(const char *name, const T &value, signed) -> decltype(hilo_text(name, value.c_str(), value.size())) { hilo_text(name, value.c_str(), value.size()); }
template <class T> static void hilo_any(const char *, const T &, long) {}
#define HILO_AS(type, show) static void hilo_any(const char *name, const type &value, signed) { show(name, value); }
HILO_AS(bool, hilo_truth) HILO_AS(char, hilo_letter) HILO_AS(float, hilo_real) HILO_AS(double, hilo_real) HILO_AS(short, hilo_whole)
HILO_AS(signed, hilo_whole) HILO_AS(unsigned, hilo_whole) HILO_AS(long, hilo_whole) HILO_AS(unsigned long, hilo_whole) HILO_AS(long long, hilo_whole)
#define HILO_SHOW(value) hilo_any(#value, value, 0)
#else
static void hilo_other(const char *name, ...) {}
#define HILO_SHOW(value) _Generic((value), _Bool: hilo_truth, char: hilo_letter, float: hilo_real, double: hilo_real, short: hilo_whole, \\
  signed: hilo_whole, unsigned: hilo_whole, long: hilo_whole, unsigned long: hilo_whole, long long: hilo_whole, default: hilo_other)(#value, value)
#endif
#endif
`;

export function traced(code: Code, paths: readonly string[]): string {
  const text = withMarks(code, (node, variables) => {
    if (!runsInGame(node)) return undefined;
    const lambda = ancestors(node).find(({ type }) => type === "lambda_expression");
    const shown = variables.filter(({ declared }) => !lambda || holds(lambda, declared)).flatMap(showing);
    return `(void)(hilo_at("${paths.indexOf(code.path)}:${node.line}") && (${[...shown, "hilo_end()"].join(", ")}))`;
  });
  return afterIncludes(text, marking);
}

function showing({ name, declared, scope }: Variable): string[] {
  const { type } = declared.parent ?? declared;
  if (type === "preproc_def" || type === "pointer_declarator" || is(scope, "class")) return [];
  if (type !== "array_declarator") return [`HILO_SHOW(${name})`];
  const declaration = enclosing(declared, "declaration");
  const isText = declaration && parts(declaration)[0]?.text === "char" && declared.parent?.parent?.type !== type;
  return isText && !is(scope, "function") ? [`hilo_text("${name}", ${name}, sizeof ${name})`] : [];
}

/** Not while the program is compiled, nor before `main`. */
function runsInGame(node: SyntaxNode): boolean {
  const owner = ancestors(node).find(({ type }) => type === "function_definition");
  return owner !== undefined && !/^[\w\s]*\bconst(?:expr|eval)\b/.test(owner.text);
}

/** The program's own opening stays first, since a precompiled header depends on it. */
function afterIncludes(text: string, addition: string): string {
  const opening = /^(?:\s*(?:#\s*include\s*<[^>\n]+>|\/\/.*|\/\*[\s\S]*?\*\/))*/.exec(text)?.[0] ?? "";
  return `${opening}\n${addition}${text.slice(opening.length)}`;
}
