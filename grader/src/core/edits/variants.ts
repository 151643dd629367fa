// Many edits in one program, so that one build serves them all. The program's first draw picks the edit.
import { ancestors, enclosing, holds, is, isBody, isStatement, parts } from "../syntax/tree.ts";
import type { Code, Edit, Span, SyntaxNode, Variants } from "../syntax/types.ts";
import { applyEdit } from "./edit.ts";

/** The first draw picks one of this many outcomes: 0 for the program as it is, then 1 for the first edit. */
export const PICKS = 1000;

export interface BraceVariants {
  /** An expression for the number that was picked. */
  pick: string;
  /** Whether an edit may be switched on at this node, beyond what all such languages allow or forbid. */
  allows(host: SyntaxNode): boolean;
  /** Goes at the start of each function. */
  opening?: string;
}

/** For a language with braces: each edit is switched on in the smallest expression or statement that holds it. */
export function switchedIn(code: Code, edits: readonly Edit[], { pick, allows, opening }: BraceVariants): Variants {
  const hosted = new Map<SyntaxNode, number[]>();
  for (const [at, edit] of edits.entries()) {
    const host = hostOf(code, edit, allows);
    if (host) hosted.set(host, [...(hosted.get(host) ?? []), at]);
  }
  const write = (node: SyntaxNode): string => {
    const changes = node.children.map((child) => ({ start: child.start, end: child.end, text: write(child) }));
    const own = applyEdit(code.text, { changes }, node);
    const variants = (hosted.get(node) ?? []).map((at) => {
      const text = `\n/*hilo ${at}*/ ${applyEdit(code.text, edits[at] as Edit, node)}\n/*hilo*/ `;
      return isValue(node) ? `${pick} == ${at + 1} ? (${text}) : ` : `if (${pick} == ${at + 1}) {${text}} else `;
    });
    const isFunctionBody = is(node, "block") && is(node.parent, "function") && allows(node);
    if (variants.length === 0 && !(isFunctionBody && opening)) return own;
    if (isValue(node)) return `(${variants.join("")}(${own}))`;
    return `{ ${isFunctionBody ? (opening ?? "") : ""} ${variants.join("")}{ ${own}\n} }`;
  };
  return { text: write(code.root), held: [...hosted.values()].flat() };
}

/** The indices of the edits that stand on these lines of such a program. */
export function editsOnLines(text: string, lines: readonly number[]): number[] {
  let current: number | undefined;
  const owners = text.split("\n").map((line) => {
    const [mark, at] = /^\/\*hilo(?: (\d+))?\*\//.exec(line) ?? [];
    const before = current;
    if (mark) current = at === undefined ? undefined : Number(at);
    return current ?? before;
  });
  return lines.flatMap((line) => owners[line - 1] ?? []);
}

function hostOf(code: Code, { changes, kind }: Edit, allows: BraceVariants["allows"]): SyntaxNode | undefined {
  const whole: Span = { start: changes[0]?.start ?? 0, end: changes.at(-1)?.end ?? 0 };
  const innermost = code.nodes.findLast((node) => holds(node, whole)) ?? code.root;
  // These change which statement belongs to which, and so need the statements around them.
  const regroups = ["semicolon", "braces", "place", "missing", "hidden"].includes(kind);
  const joinsNeighbour = (node: SyntaxNode) =>
    kind === "keyword" && whole.start === whole.end && whole.start === node.start;
  const fits = (node: SyntaxNode): boolean => {
    // What is put after an `if` or a loop also touches the end of its last body, and is no part of that.
    if (regroups && changes.at(-1)?.start === node.end && isBody(node)) return false;
    if (is(node, "block")) return !is(node.parent, "switch");
    if (isValue(node)) return !regroups;
    const isPlain = is(node, "statement", "return", "break", "continue", "if", "loop", "switch");
    return (
      isPlain && isStatement(node) && !joinsNeighbour(node) && !(regroups && kind !== "missing" && kind !== "place")
    );
  };
  return [innermost, ...ancestors(innermost)].find((node) => fits(node) && allows(node));
}

/** A condition, or the first value of a variable. */
function isValue(node: SyntaxNode): boolean {
  const { parent } = node;
  if (node.field === "value" && is(parent, "declarator")) return true;
  const isCondition = parent?.field === "condition" && is(parent, "group") && is(parent.parent, "if", "loop");
  return (
    isCondition &&
    parts(parent).length === 1 &&
    node.isNamed &&
    !is(node, "declaration") &&
    enclosing(node, "group") === parent
  );
}
