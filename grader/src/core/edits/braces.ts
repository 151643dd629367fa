import { bodiesOf, field, is, statementsOf } from "../syntax/tree.ts";
import type { Code, Edit, Refusal, SyntaxNode } from "../syntax/types.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { indentAt, withoutStrings } from "./layout.ts";
import { type Line, linesNear, linesOf, replaced } from "./repairs.ts";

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

/** Their slips that stop a build. */
export function* braceRepairs(code: Code, refusal: Refusal): Iterable<Edit> {
  for (const line of linesNear(code, refusal)) {
    yield* replaced(code, line, "keyword", glaring, /\belse\s*\(/, "else if (");
    yield* replaced(code, line, "keyword", glaring, /\b(?:elif|elseif|elsif)\b/, "else if");
    yield* replaced(code, line, "brackets", glaring - 1, /\b(if|while) +([^({][^{]*?)(\s*\{?)$/, "$1 ($2)$3");
    yield* replaced(
      code,
      line,
      "brackets",
      glaring - 1,
      /\b(if|while) *(\([^()]*\) *(?:&&|\|\|) *\([^()]*\))(\s*\{?)$/,
      "$1 ($2)$3",
    );
  }
  const lines = linesOf(code);
  for (const line of lines.filter(({ number }) => number <= (refusal.line ?? 0)).slice(-12)) {
    yield* replaced(
      code,
      line,
      "semicolon",
      glaring - 1,
      /^(\s*(?:\}\s*)?(?:else\s+)?if\s*\(.*\))\s*;(?=\s*\{?$)(?<!\)[^()]*\w[^()]*\(.*\);)/,
      "$1",
    );
    yield* replaced(code, line, "semicolon", common, /\}\s*;(?=\s*(?:else\b.*)?$)/, "}");
    yield* replaced(code, line, "semicolon", plausible, /^(\w[\w\s*]*\(.*\))\s*;(?=\s*\{?$)/, "$1");
  }
  yield* unmatchedBraces(code, lines);
}

/** The first place where the braces and the indentation disagree. */
function* unmatchedBraces(code: Code, lines: readonly Line[]): Iterable<Edit> {
  const bare = lines.map(({ text }) => withoutStrings(text).trim());
  const surplus = bare.join("").split("{").length - bare.join("").split("}").length;
  if (surplus === 0) return;
  const open: string[] = [];
  const closeAfter = (line: Line | undefined, indent: string): Edit[] =>
    line ? [edit(code, "braces", glaring, insert(line.start + line.text.length, `\n${indent}}`))] : [];
  for (const [at, line] of lines.entries()) {
    const text = bare[at] ?? "";
    const top = open.at(-1);
    const closes = text.startsWith("}");
    const isLabel = /^(?:#|case\b|default\b|public:|private:)/.test(text);
    if (surplus > 0 && top !== undefined && !isLabel && line.indent.length + Number(closes) <= top.length) {
      if (text.startsWith("else"))
        yield edit(code, "braces", glaring + 0.5, insert(line.start + line.indent.length, "} "));
      return yield* closeAfter(lines[at - 1], top);
    }
    if (surplus < 0 && closes && (top === undefined || line.indent.length > top.length)) {
      const header = lines.slice(0, at).findLast(({ indent }) => indent.length <= line.indent.length);
      if (header && !/[;{}]$/.test(header.text))
        yield edit(code, "braces", glaring, insert(header.start + header.text.length, " {"));
      return yield* replaced(code, line, "braces", glaring - 1, /\}/, "");
    }
    for (const sign of text.match(/[{}]/g) ?? []) sign === "{" ? open.push(line.indent) : open.pop();
  }
  if (surplus > 0) yield* closeAfter(lines.at(-1), open.at(-1) ?? "");
}
