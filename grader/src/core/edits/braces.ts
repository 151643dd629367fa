import { bodiesOf, field, is, statementsOf } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { indentAt } from "./layout.ts";

const { glaring, common, plausible, possible } = odds;

/** Slips of the languages whose blocks are made with braces. */
export function* braceSlips(code: Code): Iterable<Edit> {
  for (const node of code.nodes.filter((each) => is(each, "if", "loop"))) {
    const siblings = statementsOf(node.parent);
    const following = siblings.slice(siblings.indexOf(node) + 1);
    const last = bodiesOf(node).at(-1);
    const keyword = node.children[0] as SyntaxNode;
    if (last?.text === ";") yield edit(code, "semicolon", glaring, put(last, ""));
    else if (last && !is(last, "block")) yield* missingBraces(code, node, last, following);
    if (keyword.text === "if" && !field(node, "alternative") && is(node.parent, "block")) {
      yield edit(
        code,
        "keyword",
        is(field(node, "consequence"), "block") && /scanf|cin|question|prompt|read/.test(node.text)
          ? common
          : possible - 1,
        put(keyword, "while"),
      );
    }
    if (keyword.text === "while") yield edit(code, "keyword", possible - 1, put(keyword, "if"));
    const [next] = following;
    const isOpen = keyword.text === "if" && bodiesOf(node).length === node.text.split(/\belse\s+if\b/).length;
    if (isOpen && next && is(next, "if"))
      yield edit(code, "keyword", bodiesOf(next).length > 1 ? common : plausible, insert(next.start, "else "));
  }
}

/** Lines that are indented as if they belonged to a body that has no braces. */
function* missingBraces(code: Code, node: SyntaxNode, body: SyntaxNode, following: SyntaxNode[]): Iterable<Edit> {
  const depth = indentAt(code, node.start).length;
  const end = following.findIndex((each) => each.line !== body.line && indentAt(code, each.start).length <= depth);
  const last = (end < 0 ? following : following.slice(0, end)).at(-1);
  if (last)
    yield { ...edit(code, "braces", glaring, insert(body.start, "{ "), insert(last.end, " }")), line: last.line };
}
