import type { Role, SyntaxNode } from "./types.ts";

export const is = (node: SyntaxNode | undefined, ...roles: Role[]): boolean =>
  node?.role !== undefined && roles.includes(node.role);

export const field = (node: SyntaxNode | undefined, name: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.field === name);

/** The children that are not punctuation or keywords. */
export const parts = (node: SyntaxNode | undefined): SyntaxNode[] =>
  node?.children.filter(({ isNamed }) => isNamed) ?? [];

export const operatorOf = (node: SyntaxNode): SyntaxNode | undefined => node.children.find(({ isNamed }) => !isNamed);

export const holds = (outer: { start: number; end: number }, inner: { start: number; end: number }): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** The node and all beneath it, in the order of the text. */
export function within(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(node);
  for (const child of node.children) within(child, found);
  return found;
}

/** Innermost first. */
export function ancestors(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let at = node.parent; at; at = at.parent) found.push(at);
  return found;
}

export const enclosing = (node: SyntaxNode, ...roles: Role[]): SyntaxNode | undefined =>
  ancestors(node).find((each) => is(each, ...roles));

/** The expression without the brackets around it. */
export function bare(node: SyntaxNode): SyntaxNode {
  const [only, other] = parts(node);
  return is(node, "group") && only && !other ? bare(only) : node;
}

/** The statements of a block or a `case`. */
export function statementsOf(block: SyntaxNode | undefined): SyntaxNode[] {
  if (!is(block, "block", "case")) return [];
  return parts(block).filter((node) => node.field !== "value" && !is(node, "case") && node.type !== "hash_bang_line");
}

/** Whether it is what an `if`, an `else` or a loop runs. */
export function isBody(node: SyntaxNode): boolean {
  if (is(node.parent, "else")) return node.isNamed;
  return is(node.parent, "if", "elif", "loop") && (node.field === "consequence" || node.field === "body");
}

export function isStatement(node: SyntaxNode): boolean {
  if (isBody(node)) return !is(node, "block");
  return node.isNamed && is(node.parent, "block", "case") && node.field !== "value" && !is(node, "case");
}

/** What each branch of an `if` runs, to the end of its chain, or what a loop runs. */
export function bodiesOf(node: SyntaxNode): SyntaxNode[] {
  if (!is(node, "if", "elif", "else", "loop")) return [];
  return node.children.flatMap((child) => {
    const goesOn = is(child, "else", "elif") || (is(child, "if") && is(node, "else"));
    return goesOn ? bodiesOf(child) : isBody(child) ? [child] : [];
  });
}
