import type { EditKind } from "../result/types.ts";
import { bare, is, operatorOf, parts } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { edit, insert, odds, put } from "./edit.ts";

const { glaring, common, likely, plausible, possible, rare, remote } = odds;

/** For each operator, those that a beginner may have meant. */
const meant: Record<string, [EditKind, Record<string, number>]> = {
  "<": ["comparison", { "<=": common, ">": common, ">=": possible, "==": rare, "!=": rare }],
  ">": ["comparison", { ">=": common, "<": common, "<=": possible, "==": rare, "!=": rare }],
  "<=": ["comparison", { "<": common + 0.5, ">=": likely, ">": plausible, "==": possible, "!=": remote }],
  ">=": ["comparison", { ">": common + 0.5, "<=": likely, "<": plausible, "==": possible, "!=": remote }],
  "==": ["comparison", { "!=": likely, "<": rare, ">": rare, "<=": rare, ">=": rare }],
  "!=": ["comparison", { "==": common, "<": rare, ">": rare }],
  "===": ["comparison", { "!==": likely, "==": possible, "<": rare, ">": rare, "<=": rare, ">=": rare }],
  "!==": ["comparison", { "===": common, "!=": possible, "<": rare, ">": rare }],
  "&&": ["logic", { "||": common }],
  "||": ["logic", { "&&": common + 0.5 }],
  and: ["logic", { or: common }],
  or: ["logic", { and: common + 0.5 }],
  "+": ["arithmetic", { "-": likely, "*": rare }],
  "-": ["arithmetic", { "+": likely, "*": remote }],
  "*": ["arithmetic", { "/": possible, "+": possible, "%": remote, "-": remote }],
  "/": ["arithmetic", { "%": likely, "*": likely }],
  "//": ["arithmetic", { "%": plausible, "/": plausible, "*": plausible }],
  "%": ["arithmetic", { "/": possible, "*": remote }],
  "+=": ["arithmetic", { "-=": plausible, "=": rare }],
  "-=": ["arithmetic", { "+=": common, "=": rare }],
  "*=": ["arithmetic", { "+=": possible }],
  "++": ["arithmetic", { "--": plausible }],
  "--": ["arithmetic", { "++": common }],
};

const comparisons = /^(?:[<>]=?|[=!]==?)$/;
const arithmetic = /^(?:[-+*/%]|\/\/)$/;

export const isArithmetic = (node: SyntaxNode | undefined): boolean =>
  node !== undefined && is(node, "binary") && arithmetic.test(operatorOf(node)?.text ?? "");

export const isComparison = (node: SyntaxNode | undefined): boolean =>
  node !== undefined && is(node, "binary") && comparisons.test(operatorOf(node)?.text ?? "");

/** Whether the expression's value is taken as true or false. */
export function isTested(node: SyntaxNode): boolean {
  const { parent } = node;
  if (!parent || node.field === "condition") return node.field === "condition";
  if (is(parent, "group")) return isTested(parent);
  return is(parent, "binary", "unary") && /^(?:&&|\|\||and|or|!|not)$/.test(operatorOf(parent)?.text ?? "");
}

export function* operatorEdits(code: Code): Iterable<Edit> {
  for (const node of code.nodes) {
    const operator = operatorOf(node);
    if (!operator) continue;
    if (is(node, "binary", "assignment", "update") && !joinsText(node)) yield* otherOperators(code, node);
    if (is(node, "binary") && !joinsText(node)) yield* operands(code, node, operator);
    if (is(node, "assignment") && operator.text === "=") yield* assignments(code, node, operator);
    if (is(node, "unary") && /^(?:!|not|-)$/.test(operator.text)) {
      const kind = operator.text === "-" ? "arithmetic" : "logic";
      yield edit(code, kind, plausible, put(node, parts(node)[0]?.text ?? ""));
    }
  }
  // Any other comparison is turned round by its operator.
  const isWhole = (node: SyntaxNode): boolean =>
    is(node, "name", "call") || (isComparison(node) && parts(node).length > 2);
  for (const node of code.nodes.filter((each) => isWhole(each) && isTested(each) && !is(each.parent, "unary"))) {
    yield edit(code, "logic", likely, insert(node.start, code.syntax.words.not));
  }
}

function* otherOperators(code: Code, node: SyntaxNode): Iterable<Edit> {
  for (const operator of node.children.filter(({ isNamed, text }) => !isNamed && Object.hasOwn(meant, text))) {
    const [kind, others] = meant[operator.text] as [EditKind, Record<string, number>];
    for (const [other, likelihood] of Object.entries(others)) yield edit(code, kind, likelihood, put(operator, other));
  }
}

function* operands(code: Code, node: SyntaxNode, operator: SyntaxNode): Iterable<Edit> {
  const [left, right] = parts(node);
  if (!left || !right) return;
  if (/^===?$/.test(operator.text) && is(node.parent, "statement"))
    yield edit(code, "equals", glaring, put(operator, "="));
  if (/^(?:&&|\|\||and|or)$/.test(operator.text)) {
    for (const kept of [left, right]) yield edit(code, "logic", rare, put(node, kept.text));
  }
  if (!isArithmetic(node)) return;
  yield edit(code, "arithmetic", right.text === "1" ? likely : remote, put(node, left.text));
  if (left.text === "1") yield edit(code, "arithmetic", plausible, put(node, right.text));
  if (/^[-/%]/.test(operator.text))
    yield edit(code, "order", likely - 0.5, put(left, right.text), put(right, left.text));
  if (operator.text === "-" && isComparison(node.parent)) {
    yield edit(code, "function", likely, put(node, `${code.syntax.words.abs}(${node.text})`));
  }
  // `a % b - c` for `a % (b - c)`, and `a + b / 2` for `(a + b) / 2`.
  const [first, second] = parts(right);
  if (isArithmetic(right) && first && second && /^[-+]$/.test(operator.text)) {
    yield edit(code, "brackets", possible, insert(left.start, "("), insert(first.end, ")"));
  }
  for (let inner = left; isArithmetic(inner) && /^[-+]$/.test(operator.text); ) {
    const [below, last] = parts(inner);
    if (!below || !last) break;
    const tight = isArithmetic(last) ? parts(last)[1] : /^[-+]$/.test(operatorOf(inner)?.text ?? "") ? undefined : last;
    if (tight) yield edit(code, "brackets", plausible, insert(tight.start, "("), insert(node.end, ")"));
    inner = below;
  }
}

function* assignments(code: Code, node: SyntaxNode, operator: SyntaxNode): Iterable<Edit> {
  if (isTested(node)) yield edit(code, "equals", glaring, put(operator, "=="));
  const [target, value] = [parts(node)[0], parts(node).at(-1)];
  if (!target || !value || code.variables.some(({ declared }) => declared === target)) return;
  const sign = code.text[operator.end] ?? "";
  if (/[-+]/.test(sign))
    yield edit(code, "arithmetic", glaring, put({ ...operator, end: operator.end + 1 }, `${sign}=`));
  else if (is(bare(value), "number", "name")) {
    yield edit(code, "arithmetic", value.text === "1" ? plausible : rare, put(operator, "+="));
  }
}

function joinsText(node: SyntaxNode): boolean {
  return parts(node).some(
    (part) => !isComparison(node) && (is(part, "string") || (isArithmetic(part) && joinsText(part))),
  );
}
