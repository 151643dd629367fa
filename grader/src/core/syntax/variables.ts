import { ancestors, bare, enclosing, field, holds, is, within } from "./tree.ts";
import type { Syntax, SyntaxNode, Variable } from "./types.ts";

export function variablesOf(nodes: readonly SyntaxNode[], syntax: Syntax): Variable[] {
  const names = nodes.filter((node) => is(node, "name") && !isMember(node));
  const variables: Variable[] = [];
  for (const declared of names.filter((name) => syntax.declares(name))) {
    const scope = scopeOf(declared, syntax);
    if (variables.some((each) => each.name === declared.text && each.scope === scope)) continue;
    const { parent } = declared;
    const initial = is(parent, "declarator", "assignment")
      ? (field(parent, "value") ?? field(parent, "right"))
      : undefined;
    variables.push({ name: declared.text, declared, scope, initial, sort: "number", uses: [] });
  }
  for (const name of names) {
    const variable = variableNamed(variables, name);
    if (variable && variable.declared !== name) variable.uses.push(name);
  }
  for (const variable of variables) variable.sort = sortOf(variable);
  return variables;
}

/** The variable that a name stands for. */
export function variableNamed(variables: readonly Variable[], name: SyntaxNode): Variable | undefined {
  return variables
    .filter((each) => each.name === name.text && holds(each.scope, name))
    .toSorted((a, b) => a.scope.text.length - b.scope.text.length)[0];
}

/** Those that have been declared by this offset, and are still in scope there. */
export function variablesAt(variables: readonly Variable[], offset: number): Variable[] {
  const visible = variables.filter(({ scope, declared }) => {
    const declaration = is(declared.parent, "declarator", "assignment") ? (declared.parent ?? declared) : declared;
    return declaration.end <= offset && offset <= scope.end;
  });
  return visible.filter((each) => visible.findLast(({ name }) => name === each.name) === each);
}

/** Whether this mention of a variable gives it a value. */
export function isWritten(name: SyntaxNode): boolean {
  return is(name.parent, "update") || (is(name.parent, "assignment") && name.field === "left");
}

export function namesIn(node: SyntaxNode): SyntaxNode[] {
  return within(node).filter((each) => is(each, "name") && !isMember(each));
}

function isMember(name: SyntaxNode): boolean {
  return name.field === "attribute" || /^(qualified_identifier|dotted_name)$/.test(name.parent?.type ?? "");
}

function scopeOf(name: SyntaxNode, { isIndented }: Syntax): SyntaxNode {
  const scope = isIndented
    ? enclosing(name, "function", "class")
    : enclosing(name, "block", "loop", "function", "class");
  return scope ?? ancestors(name).at(-1) ?? name;
}

function sortOf({ declared, initial, uses }: Variable): Variable["sort"] {
  const type = (field(declared.parent, "type") ?? field(declared.parent?.parent, "type"))?.text ?? "";
  const value = initial && bare(initial);
  if (/bool/i.test(type) || is(value, "truth")) return "truth";
  if (/char|str/i.test(type) || is(value, "string")) return "text";
  const isThing = uses.some(
    (use) => ["object", "function"].includes(use.field ?? "") || /subscript|field_/.test(use.parent?.type ?? ""),
  );
  return isThing || is(value, "function") ? "thing" : "number";
}
