import { edit, insert, odds, put } from "../../core/edits/edit.ts";
import { gapsIn } from "../../core/edits/layout.ts";
import { added } from "../../core/edits/statements.ts";
import { enclosing, field, is, operatorOf, parts, statementsOf } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../../core/syntax/types.ts";
import { isWritten, variableNamed } from "../../core/syntax/variables.ts";

const { glaring, common, likely, plausible, possible, rare } = odds;

const confused: Record<string, Record<string, number>> = {
  randrange: { randint: common + 1 },
  uniform: { randint: common },
  randint: { randrange: possible },
  max: { min: likely },
  min: { max: likely },
  str: { int: possible },
  int: { float: rare },
  float: { int: plausible },
};

export function* slips(code: Code): Iterable<Edit> {
  for (const node of code.nodes) {
    const keyword = node.children[0];
    if (is(node, "call")) yield* calls(code, node);
    if (is(node, "string")) yield* strings(code, node);
    if (is(node, "if") && keyword) yield* keywords(code, node, keyword);
    if (node.type === "while_statement" && keyword) yield edit(code, "keyword", rare, put(keyword, "if"));
    const operator = is(node, "binary") ? operatorOf(node) : undefined;
    if (operator?.text === "/") yield edit(code, "arithmetic", likely, put(operator, "//"));
    if (operator?.text === "is") yield edit(code, "comparison", likely, put(operator, "=="));
    if (operator?.text === "+" && parts(node).some((part) => /^["']/.test(part.text))) {
      for (const part of parts(node).filter((each) => is(each, "name")))
        yield edit(code, "conversion", common, put(part, `str(${part.text})`));
    }
    if (is(node, "name") && isWritten(node)) yield* undeclaredGlobal(code, node);
  }
}

function* calls(code: Code, call: SyntaxNode): Iterable<Edit> {
  const callee = field(call, "function");
  const name = field(callee, "attribute") ?? callee;
  if (!name) return;
  const others = Object.hasOwn(confused, name.text) ? confused[name.text] : undefined;
  for (const [other, likelihood] of Object.entries(others ?? {}))
    yield edit(code, "function", likelihood, put(name, other));
  if (name.text === "input" && is(call.parent, "assignment", "return")) {
    yield edit(code, "conversion", common + 0.5, put(call, `int(${call.text})`));
    yield edit(code, "conversion", possible, put(call, `float(${call.text})`));
  }
  const [only] = parts(field(call, "arguments"));
  if (name.text === "int" && only?.text.startsWith("input"))
    yield edit(code, "conversion", possible, put(call, only.text));
  if (name.text === "seed" && only && is(only, "number")) yield edit(code, "value", glaring - 1, put(only, ""));
}

function* strings(code: Code, node: SyntaxNode): Iterable<Edit> {
  const isFormatted = node.field === "object" || !/^["']/.test(node.text);
  if (!isFormatted && /\{[A-Za-z_][^{}\n]*\}/.test(node.text))
    yield edit(code, "template", glaring, insert(node.start, "f"));
  if (/^.\d+.$/.test(node.text) && is(node.parent, "binary"))
    yield edit(code, "conversion", likely, put(node, node.text.slice(1, -1)));
}

function* keywords(code: Code, node: SyntaxNode, keyword: SyntaxNode): Iterable<Edit> {
  const siblings = statementsOf(node.parent);
  const above = siblings[siblings.indexOf(node) - 1];
  const hasElse = (chain: SyntaxNode): boolean => parts(chain).some((part) => is(part, "else"));
  if (above && is(above, "if") && !hasElse(above))
    yield edit(code, "keyword", hasElse(node) ? common : plausible, put(keyword, "elif"));
  if (!field(node, "alternative"))
    yield edit(code, "keyword", node.text.includes("input(") ? common : rare, put(keyword, "while"));
  for (const branch of parts(node).filter((part) => is(part, "elif"))) {
    yield edit(code, "keyword", rare, put(branch.children[0] ?? branch, "if"));
  }
}

/** A function that gives a value to a name of the file's makes a variable of its own instead. */
function* undeclaredGlobal(code: Code, name: SyntaxNode): Iterable<Edit> {
  const owner = enclosing(name, "function");
  const body = field(owner, "body");
  const isOfFile = code.variables.some((each) => each.name === name.text && each.scope === code.root);
  const isParameter = variableNamed(code.variables, name)?.declared.parent?.type.includes("parameter");
  if (!body || !isOfFile || isParameter || new RegExp(`\\bglobal\\b.*\\b${name.text}\\b`).test(body.text)) return;
  for (const each of added(code, gapsIn(body)[0], `global ${name.text}`, glaring - 2))
    yield { ...each, kind: "hidden", line: name.line };
}
