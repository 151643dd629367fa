import type { Language } from "../program/language.ts";
import type { SourceFile } from "../result/types.ts";
import type { Parse, ParsedNode } from "./parsed.ts";
import { within } from "./tree.ts";
import type { Code, Role, SyntaxNode } from "./types.ts";
import { variablesOf } from "./variables.ts";

/** Some edits grow with the square of a file. This is about a thousand lines. */
const LONGEST_FILE = 40_000;

/** Undefined where hilo cannot edit the language, or the file is too long or too hard to parse. */
export async function readCode(file: SourceFile, language: Language, parse: Parse): Promise<Code | undefined> {
  const { path, text } = file;
  if (!language.syntax || text.length > LONGEST_FILE) return undefined;
  const [syntax, parsed] = await Promise.all([language.syntax(), parse(text, language.grammar)]);
  if (!parsed) return undefined;
  const roles = new Map(Object.entries(syntax.roles).flatMap(([role, types]) => types.map((type) => [type, role])));
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; line += Number(text[at++] === "\n")) lines[at] = line;
  const lineAt = (offset: number): number => lines[Math.min(offset, text.length)] ?? 1;
  const adopt = (given: ParsedNode, parent?: SyntaxNode): SyntaxNode => {
    const raw = syntax.reshape?.(given) ?? given;
    const role = raw.isNamed ? (roles.get(raw.type) as Role | undefined) : undefined;
    const { start, end } = raw;
    const node: SyntaxNode = { ...raw, role, text: text.slice(start, end), parent, children: [] };
    node.children = raw.children.filter(({ type }) => roles.get(type) !== "comment").map((child) => adopt(child, node));
    return node;
  };
  const root = { ...parsed, start: 0, end: text.length };
  const tree = adopt(root);
  const nodes = within(tree);
  return { path, text, syntax, root: tree, nodes, variables: variablesOf(nodes, syntax), lineAt };
}
