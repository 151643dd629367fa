import { bare, enclosing, field, is, operatorOf, parts } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode, Variable } from "../syntax/types.ts";
import { isWritten, variablesAt } from "../syntax/variables.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { isArithmetic, isComparison } from "./operators.ts";

const { glaring, common, likely, plausible, possible, rare, remote } = odds;

/** `stated` are numbers that the task is known to hold. */
export function* valueEdits(code: Code, stated: readonly number[]): Iterable<Edit> {
  const written = code.nodes.filter((node) => is(node, "number", "string")).flatMap(({ text }) => numbersIn(text));
  for (const node of code.nodes) {
    if (is(node, "number") && /^\s*-?\d{1,9}\s*$/.test(node.text)) yield* otherNumbers(code, node, stated, written);
    if (is(node, "truth")) {
      const { words } = code.syntax;
      yield edit(code, "value", likely, put(node, node.text === words.true ? words.false : words.true));
    }
    if (is(node, "arguments")) {
      const parameters = parametersOf(code, parts(node.parent)[0]?.text ?? "");
      yield* swappedArguments(code, node, parameters);
      yield* namesakes(code, node, parameters);
    }
    if (is(node, "name", "call", "binary")) yield* offByOne(code, node);
  }
  for (const variable of code.variables) for (const use of variable.uses) yield* otherVariables(code, variable, use);
}

export function numbersIn(text: string): number[] {
  return (text.match(/(?<![\w.%])\d{1,7}(?!\w|\.\d)/g) ?? []).map(Number);
}

function* otherNumbers(code: Code, node: SyntaxNode, stated: readonly number[], written: number[]): Iterable<Edit> {
  const value = Number(node.text);
  const near = [value - 1, value + 1];
  const slipped = [value * 10, value / 10, -value].filter(Number.isInteger);
  const isLike = (other: number): boolean => other <= value * 10 + 10 && value <= other * 10 + 10;
  const others = [
    ...new Set([...near, ...slipped, 0, 1, ...[...stated, ...new Set(written)].filter(isLike).slice(0, 12)]),
  ];
  for (const other of others.filter((each) => each !== value)) {
    const base = near.includes(other) ? likely : slipped.includes(other) ? possible : remote;
    // A slip leaves an odd number where a round or a stated one belongs, seldom the other way about.
    const fame = (number: number): number =>
      (number > 2 && stated.includes(number) ? 1.5 : 0) +
      (number >= 10 && number % 10 === 0 ? 1 : 0) -
      (number < -1 ? 2 : 0);
    const isTold = other > 2 && (stated.includes(other) || written.includes(other));
    const likelihood =
      Math.max(base, isTold ? rare + 0.5 : 0) + fame(other) - fame(value) - (other === -1 && value === 0 ? 1 : 0);
    yield edit(code, "number", likelihood, put(node, node.text.replace(/-?\d+/, String(other))));
  }
  if (is(node.parent, "arguments") || isComparison(node.parent) || isArithmetic(node.parent)) {
    for (const { name } of variablesAt(code.variables, node.start).filter(({ sort }) => sort === "number")) {
      yield edit(code, "variable", value > 2 ? possible : remote - 1, put(node, name));
    }
  }
}

function* swappedArguments(code: Code, list: SyntaxNode, parameters: readonly string[]): Iterable<Edit> {
  const isNamedFor = (value: SyntaxNode, place: SyntaxNode): number =>
    Number(value.text === parameters[parts(list).indexOf(place)]);
  const values = parts(list).filter((node) => !is(node, "string", "function"));
  for (const [at, first] of values.entries()) {
    for (const [apart, second] of values.slice(at + 1, at + 4).entries()) {
      const isFalling = is(first, "number") && is(second, "number") && Number(first.text) > Number(second.text);
      const likelihood = isFalling ? common + 1 : apart === 0 ? common - 0.5 : plausible;
      const gain =
        isNamedFor(first, second) + isNamedFor(second, first) - isNamedFor(first, first) - isNamedFor(second, second);
      yield edit(
        code,
        "order",
        gain > 0 ? glaring - 1 : likelihood + 2 * gain,
        put(first, second.text),
        put(second, first.text),
      );
    }
  }
}

/** A variable that bears a parameter's name is likelier its argument than any other. */
function* namesakes(code: Code, list: SyntaxNode, parameters: readonly string[]): Iterable<Edit> {
  const unused = variablesAt(code.variables, list.start).filter(({ name }) => !list.text.includes(name));
  for (const [at, value] of parts(list).entries()) {
    const meant = is(value, "name") && unused.find(({ name }) => name === parameters[at]);
    if (meant) yield edit(code, "variable", common + 1, put(value, meant.name));
  }
}

function parametersOf(code: Code, name: string): string[] {
  const nameOf = (node: SyntaxNode): string | undefined =>
    (field(node, "name") ?? field(field(node, "declarator"), "declarator") ?? field(node.parent, "name"))?.text;
  const owner = code.nodes.find((node) => is(node, "function") && nameOf(node) === name);
  const start = field(owner, "body")?.start ?? 0;
  return code.variables
    .filter(({ scope, declared }) => scope === owner && declared.end <= start)
    .map((each) => each.name);
}

function* offByOne(code: Code, node: SyntaxNode): Iterable<Edit> {
  const { parent } = node;
  const isNumber = is(node, "name")
    ? code.variables.some(({ sort, uses }) => sort === "number" && uses.includes(node))
    : is(node, "call") || isArithmetic(node);
  const isValue =
    is(parent, "arguments", "return", "group") || /^(?:value|right|expression|subscript|index)$/.test(node.field ?? "");
  const isShown =
    /interpolation|substitution/.test(parent?.type ?? "") || (parent && operatorOf(parent)?.text === "<<");
  if (!isNumber || isArithmetic(parent) || !(isValue || isShown) || parent?.field === "condition") return;
  if (isArithmetic(node) && parts(node).some(({ text }) => text === "1")) return;
  const likelihood = isComparison(parent) ? remote : isArithmetic(node) ? likely : possible;
  yield edit(code, "off-by-one", likelihood + (is(parent, "group") ? 1 : 0), insert(node.end, " + 1"));
  yield edit(code, "off-by-one", likelihood - 1.5, insert(node.end, " - 1"));
}

function* otherVariables(code: Code, variable: Variable, use: SyntaxNode): Iterable<Edit> {
  if (variable.sort === "thing") return;
  const isRead = (each: Variable): boolean => each.uses.some((mention) => !isWritten(mention));
  const sibling = parts(use.parent).find((each) => each !== use && is(each, "name"));
  const isRepeated = is(use.parent, "binary", "arguments") && sibling?.text === use.text;
  for (const other of variablesAt(code.variables, use.start)) {
    if (other === variable || other.sort !== variable.sort) continue;
    if (isWritten(use) && isConstant(other)) continue;
    const isNear = enclosing(other.declared, "function") === enclosing(use, "function");
    const likelihood = isRepeated ? common : !isRead(other) ? common : isWritten(use) ? rare : isNear ? possible : rare;
    const makesTwins = is(use.parent, "binary") && sibling?.text === other.name;
    if (!makesTwins) yield edit(code, "variable", likelihood, put(use, other.name));
  }
}

export function isConstant({ declared, name, initial }: Variable): boolean {
  const declaration = enclosing(declared, "declaration");
  if (declaration && /^(?:\w+\s+)?(?:const|constexpr|final)\b/.test(declaration.text)) return true;
  return /^[A-Z_\d]{2,}$/.test(name) && (!initial || is(bare(initial), "number") || !field(initial, "function"));
}
