import { braceSlips } from "../../core/edits/braces.ts";
import { edit, insert, odds, put } from "../../core/edits/edit.ts";
import { isArithmetic } from "../../core/edits/operators.ts";
import { enclosing, field, is, operatorOf, parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../../core/syntax/types.ts";
import { isWritten } from "../../core/syntax/variables.ts";

const { glaring, common, likely, plausible, possible } = odds;

const roundings: Record<string, Record<string, number>> = {
  "Math.round": { "Math.floor": common + 1, "Math.ceil": plausible },
  "Math.ceil": { "Math.floor": common },
  "Math.floor": { "Math.ceil": possible, "Math.round": possible },
  "Math.max": { "Math.min": likely },
  "Math.min": { "Math.max": likely },
};

export function* slips(code: Code): Iterable<Edit> {
  yield* braceSlips(code);
  for (const node of code.nodes) {
    if (is(node, "call")) yield* calls(code, node);
    if (node.type === "string" && node.text.includes("${")) {
      yield edit(code, "template", glaring, put(node, `\`${node.text.slice(1, -1)}\``));
    }
    if (node.type === "string" && /^.\d+.$/.test(node.text) && is(node.parent, "binary", "case")) {
      yield edit(code, "conversion", likely, put(node, node.text.slice(1, -1)));
    }
    if (node.text === "Math.random" && node.field !== "function")
      yield edit(code, "function", glaring, insert(node.end, "()"));
    const operator = is(node, "assignment") ? operatorOf(node) : undefined;
    if (operator?.text === "=" && !is(node.parent, "statement"))
      yield edit(code, "equals", glaring + 0.5, put(operator, "==="));
    if (
      isArithmetic(node) &&
      !isArithmetic(node.parent) &&
      /Math\.random|\//.test(node.text) &&
      !/Math\.(floor|ceil|round|trunc)/.test(enclosing(node, "declaration", "return", "statement")?.text ?? "")
    ) {
      yield edit(code, "function", common, put(node, `Math.floor(${node.text})`));
    }
  }
  for (const { declared, initial, uses, name } of code.variables) {
    const declaration = declared.parent?.parent;
    const keyword = declaration?.children[0];
    if (!is(declaration, "declaration") || !declaration || !keyword) continue;
    if (keyword.text === "const" && uses.some(isWritten)) yield edit(code, "constant", glaring, put(keyword, "let"));
    if (!initial)
      yield edit(
        code,
        "first-value",
        uses.some((use) => is(use.parent, "update") || /^\w+ \+=/.test(use.parent?.text ?? ""))
          ? glaring - 1
          : possible,
        insert(declared.parent?.end ?? declared.end, " = 0"),
      );
    const hides = code.variables.some(
      (each) => each.name === name && each.declared.end < declared.start && each.scope.end > declared.end,
    );
    if (hides && initial && is(declaration.parent, "block"))
      yield edit(code, "hidden", glaring - 1, put({ start: declaration.start, end: initial.start }, `${name} = `));
  }
}

function* calls(code: Code, call: SyntaxNode): Iterable<Edit> {
  const callee = field(call, "function");
  if (!callee) return;
  for (const [other, likelihood] of Object.entries(roundings[callee.text] ?? {}))
    yield edit(code, "function", likelihood, put(callee, other));
  const isAwaited = call.parent?.type === "await_expression";
  const own = code.nodes.find(
    (node) => is(node, "function") && (field(node, "name") ?? field(node.parent, "name"))?.text === callee.text,
  );
  const asks = /\bquestion$/.test(callee.text) && parts(field(call, "arguments")).length < 2;
  const givesPromise = asks || (own !== undefined && /^async\b|new Promise/.test(own.text));
  const mayAwait = enclosing(call, "function")?.text.startsWith("async") ?? !is(call.parent, "statement");
  if (givesPromise && !isAwaited && mayAwait && !is(call.parent, "return") && call.field !== "object") {
    yield edit(code, "await", glaring, insert(call.start, "await "));
  }
  const value = isAwaited ? (call.parent as SyntaxNode) : call;
  const reads = asks || /prompt|ask|read|input/i.test(callee.text);
  if (reads && is(value.parent, "declarator", "assignment", "return") && !/require|Interface/.test(call.text)) {
    yield edit(code, "conversion", asks ? common : plausible, put(value, `Number(${value.text})`));
  }
}
