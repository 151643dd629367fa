// A traced copy prints a mark before each line that it runs: START file:line (FIELD name=value)… END
import { applyEdit, insert } from "../edits/edit.ts";
import { field, is, isStatement, parts } from "../syntax/tree.ts";
import type { Change, Code, SyntaxNode, Variable } from "../syntax/types.ts";
import { variablesAt } from "../syntax/variables.ts";

export const START = "\x1e";
export const FIELD = "\x1f";
export const END = "\x1d";
export const MOST_STEPS = 2000;
export const MOST_VARIABLES = 12;
export const LONGEST_VALUE = 40;

/** For a language with braces. `mark` writes an expression that prints the mark for a line. */
export function withMarks(
  code: Code,
  mark: (at: SyntaxNode, variables: readonly Variable[]) => string | undefined,
): string {
  const changes: Change[] = [];
  const markAt = (node: SyntaxNode) => mark(node, variablesAt(code.variables, node.start).slice(-MOST_VARIABLES));
  const visit = (node: SyntaxNode): void => {
    const test = is(node, "loop") ? testOf(node) : undefined;
    const runs =
      isStatement(node) &&
      !test &&
      is(node, "statement", "declaration", "return", "break", "continue", "if", "loop", "switch");
    const before = runs ? markAt(node) : undefined;
    const needsBraces = before !== undefined && !is(node.parent, "block", "case");
    if (before) changes.push(insert(node.start, `${needsBraces ? "{ " : ""}${before}; `));
    const each = test && markAt(test);
    if (test && each) changes.push(insert(test.start, `${each}, `));
    node.children.forEach(visit);
    if (needsBraces) changes.push(insert(node.end, " }"));
  };
  visit(code.root);
  return applyEdit(code.text, { changes: changes.toSorted((a, b) => a.start - b.start) });
}

/** A loop's line runs again at each test. */
function testOf(loop: SyntaxNode): SyntaxNode | undefined {
  const condition = field(loop, "condition");
  const test = is(condition, "group", "statement") ? parts(condition)[0] : condition;
  return test?.isNamed && test.text !== ";" && !is(test, "declaration") ? test : undefined;
}
