import { braceSlips } from "../../core/edits/braces.ts";
import { edit, insert, odds, put } from "../../core/edits/edit.ts";
import { removal } from "../../core/edits/layout.ts";
import { added } from "../../core/edits/statements.ts";
import { enclosing, field, is, operatorOf, parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../../core/syntax/types.ts";
import { variableNamed } from "../../core/syntax/variables.ts";

const { glaring, common, likely, plausible } = odds;

export function* slips(code: Code): Iterable<Edit> {
  yield* braceSlips(code);
  for (const node of code.nodes) {
    if (is(node, "binary")) yield* binary(code, node);
    if (is(node, "call")) yield* calls(code, node);
    const [seed] = /^new (?:\w+\.)*\w*Random\(/.test(node.text) ? parts(field(node, "arguments")) : [];
    if (seed && node.type === "object_creation_expression") yield edit(code, "value", glaring - 1, put(seed, ""));
    const operator = is(node, "assignment") ? operatorOf(node) : undefined;
    if (operator?.text === "=" && node.parent?.field === "condition")
      yield edit(code, "equals", glaring + 0.5, put(operator, "=="));
  }
  for (const { declared, initial, name } of code.variables) {
    const declaration = declared.parent?.parent;
    const hides = code.variables.some((each) => each.name === name && is(each.scope, "class"));
    if (hides && initial && declaration?.type === "local_variable_declaration")
      yield edit(code, "hidden", glaring - 1, put({ start: declaration.start, end: declared.start }, ""));
  }
}

function* binary(code: Code, node: SyntaxNode): Iterable<Edit> {
  const [left, right, operator] = [field(node, "left"), field(node, "right"), operatorOf(node)?.text ?? ""];
  if (!left || !right) return;
  // Both sides are objects, so == asks whether they are the same one.
  if (/^[=!]=$/.test(operator) && isObject(code, left) && isObject(code, right))
    yield edit(
      code,
      "function",
      glaring,
      put(node, `${operator === "!=" ? "!" : ""}${left.text}.equals(${right.text})`),
    );
  // The cast comes first, and makes the fraction 0.
  const cast = operator === "*" && left.type === "cast_expression" ? field(left, "value") : undefined;
  if (cast && is(cast, "call")) yield edit(code, "brackets", glaring, insert(cast.start, "("), insert(right.end, ")"));
  // After a text, + joins one number after another.
  const first =
    operator === "+" && is(right, "number", "name") && operatorOf(left)?.text === "+"
      ? field(left, "right")
      : undefined;
  if (first && is(first, "name", "number") && left.text.includes('"'))
    yield edit(code, "brackets", glaring - 1, insert(first.start, "("), insert(right.end, ")"));
}

function isObject(code: Code, node: SyntaxNode): boolean {
  if (node.type === "string_literal" || /\.(?:next|nextLine|readLine|to\w+Case|trim)\(\)$/.test(node.text)) return true;
  const declarator = variableNamed(code.variables, node)?.declared.parent;
  return /^(?:String|Integer|Long)$/.test((field(declarator, "type") ?? field(declarator?.parent, "type"))?.text ?? "");
}

const others: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  round: { floor: common },
  ceil: { floor: common },
  max: { min: likely },
  min: { max: likely },
  equals: { equalsIgnoreCase: plausible },
};

function* calls(code: Code, call: SyntaxNode): Iterable<Edit> {
  const [reader, name] = ["object", "attribute"].map((part) => field(field(call, "function"), part));
  const statement = enclosing(call, "statement", "declaration");
  if (!name) return;
  for (const [other, likelihood] of Object.entries(Object.hasOwn(others, name.text) ? (others[name.text] ?? {}) : {}))
    yield edit(code, "function", likelihood, put(name, other));
  const gone = statement && /^(?:close|setSeed)$/.test(name.text) && removal(code, statement);
  const isLast = /\bmain\s*\(/.test(enclosing(call, "function")?.text.split("{")[0] ?? "") && !enclosing(call, "loop");
  if (gone && (name.text === "setSeed" || !isLast)) yield edit(code, "extra", glaring - 1, gone);
  // nextInt leaves the end of its line for the next nextLine.
  if (reader && statement && name.text === "nextLine" && code.text.includes(`${reader.text}.nextInt()`)) {
    yield edit(code, "function", common + 1, put(name, "next"));
    yield* added(code, { side: "before", of: statement }, call.text, common);
  }
}
