import { braceSlips } from "../../core/edits/braces.ts";
import { edit, insert, odds, put } from "../../core/edits/edit.ts";
import { gapsIn } from "../../core/edits/layout.ts";
import { added } from "../../core/edits/statements.ts";
import { field, is, operatorOf, parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../../core/syntax/types.ts";
import { variableNamed } from "../../core/syntax/variables.ts";

const { glaring, common, likely, plausible, possible } = odds;

export function* slips(code: Code): Iterable<Edit> {
  yield* braceSlips(code);
  yield* seeding(code);
  for (const call of code.nodes.filter((node) => is(node, "call"))) {
    const name = parts(call)[0]?.text ?? "";
    if (/printf$|scanf(_s)?$|puts$/.test(name)) yield* formatted(code, name, parts(field(call, "arguments")));
  }
  for (const node of code.nodes) {
    if (node.type === "char_literal" && /^'(?:[^\\].+|.{5,})'$/.test(node.text)) {
      yield edit(code, "quotes", glaring, put(node, `"${node.text.slice(1, -1)}"`));
    }
    if (node.type === "char_literal" && /^'\d'$/.test(node.text))
      yield edit(code, "conversion", likely, put(node, node.text[1] ?? ""));
    const operator = is(node, "binary") ? operatorOf(node) : undefined;
    if (operator?.text === "/") yield edit(code, "conversion", possible, insert(node.start, "(double) "));
  }
  for (const { declared, initial, sort, uses } of code.variables) {
    const declaration = declared.parent;
    if (!initial && is(declaration, "declaration") && (sort === "number" || sort === "truth")) {
      const isReadFirst =
        uses[0] && !/^&|>>/.test(uses[0].parent?.text ?? "") && operatorOf(uses[0].parent ?? declared)?.text !== "=";
      for (const value of ["0", "1"])
        yield edit(
          code,
          "first-value",
          (isReadFirst ? glaring - 1 : plausible) - 2 * Number(value),
          insert(declared.end, ` = ${value}`),
        );
    }
    // A second declaration hides the variable that was meant to change.
    const outer = code.variables.find(
      (each) => each.name === declared.text && each.declared.end < declared.start && each.scope.end > declared.end,
    );
    const whole = declaration?.parent;
    if (outer && initial && whole && is(whole.parent, "block") && parts(whole).length === 2) {
      yield edit(code, "hidden", glaring - 1, put({ start: whole.start, end: declared.start }, ""));
    }
  }
}

function* formatted(code: Code, name: string, values: readonly SyntaxNode[]): Iterable<Edit> {
  const at = values.findIndex((node) => node.type === "string_literal");
  const format = values[at];
  if (!format) return;
  const reads = name.includes("scanf");
  for (const [index, match] of [...format.text.matchAll(/%(?:%|[-+ \d.]*(l*[a-z]))/g)]
    .filter(([, letter]) => letter)
    .entries()) {
    const value = values[at + 1 + index];
    const letter = match[1] ?? "";
    if (!value || is(value, "choice")) continue;
    if (reads && is(value, "name") && letter !== "s") yield edit(code, "address", glaring, insert(value.start, "&"));
    if (!reads && value.text.startsWith("&")) yield edit(code, "address", glaring, put(value, value.text.slice(1)));
    const variable = variableNamed(code.variables, parts(value).find((part) => is(part, "name")) ?? value)?.declared;
    const type = (field(variable?.parent, "type") ?? field(variable?.parent?.parent, "type"))?.text ?? "int";
    const fitting = { int: "d", float: "f", double: reads ? "lf" : "f", long: "ld" }[type];
    const start = format.start + match.index;
    const span = { start, end: start + match[0].length };
    if (fitting && fitting !== letter && letter !== "i")
      yield edit(code, "format", variable ? glaring - 1 : plausible, put(span, `%${fitting}`));
    if (reads && letter === "c" && format.text[match.index - 1] !== " ")
      yield edit(code, "format", common, insert(start, " "));
  }
  const bare = format.text.slice(1, -1).match(/%[\d*l]*[a-z]/g) ?? [];
  // Whatever else a format for reading holds has to be typed too.
  if (reads && !format.text.includes("%[") && /\S/.test(format.text.slice(1, -1).replace(/%[\d*l]*[a-z]|\\n/g, "")))
    yield edit(code, "format", common + 1, put(format, `"${bare.join(" ")}"`));
  const trailing = reads ? /(?:\\n| )+(?="$)/.exec(format.text) : null;
  if (trailing)
    yield edit(code, "format", glaring - 1, put({ start: format.start + trailing.index, end: format.end - 1 }, ""));
}

function* seeding(code: Code): Iterable<Edit> {
  const calls = code.nodes.filter((node) => is(node, "call"));
  const named = (pattern: RegExp) => calls.find((call) => pattern.test(parts(call)[0]?.text ?? ""));
  const draw = named(/^(?:std::)?rand(?:om)?$/);
  if (!draw) return;
  const seeder = `s${/random/.test(draw.text) ? "random" : "rand"}`;
  const seed = named(/^(?:std::)?srand(?:om)?$/);
  const main = code.nodes.find((node) => is(node, "function") && /^main\b/.test(field(node, "declarator")?.text ?? ""));
  const body = field(main, "body");
  const [value] = parts(field(seed, "arguments"));
  if (!seed && body) yield* added(code, gapsIn(body)[0], `${seeder}(time(NULL))`, glaring - 1);
  if (value && is(value, "number")) yield edit(code, "value", glaring - 1, put(value, "time(NULL)"));
}
