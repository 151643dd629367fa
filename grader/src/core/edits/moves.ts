import { ancestors, bodiesOf, enclosing, holds, is, isStatement, statementsOf, within } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { isWritten, namesIn, variableNamed } from "../syntax/variables.ts";
import { edit, odds } from "./edit.ts";
import { type Gap, gapsIn, insertion, offsetOf, reindented, removal } from "./layout.ts";
import { isJump } from "./statements.ts";

const { common, likely, plausible, possible, rare } = odds;
const FURTHEST = 8;

/** Moves a statement up or down, out of its block, or into a neighbour's. */
export function* moveEdits(code: Code): Iterable<Edit> {
  for (const statement of code.nodes.filter(isStatement)) {
    const taken = removal(code, statement);
    const canMove =
      is(statement, "statement", "if") ||
      isJump(statement) ||
      (is(statement, "declaration") && statement.text.includes("="));
    if (!taken || !canMove) continue;
    // What only prints is seldom in the wrong place, and a whole `if` is more than most people misplace.
    const isUnusual = is(statement, "if") || within(statement).some((node) => is(node, "string"));
    const siblings = statementsOf(statement.parent);
    const isUnreachable = isJump(siblings[siblings.indexOf(statement) - 1]);
    const doubt = isUnreachable ? -3 : isUnusual ? 0.75 : 0;
    for (const [gap, likelihood] of [...along(statement), ...outwards(statement), ...inwards(statement)]) {
      const placed =
        fits(code, statement, gap) && insertion(code, gap, (indent) => reindented(code, statement, indent));
      if (!placed || (placed.start < taken.end && placed.end > taken.start)) continue;
      yield { ...edit(code, "place", likelihood - doubt, taken, placed), line: statement.line };
    }
  }
}

/** Only past a statement that shares something with it, since any other move changes nothing. */
function* along(statement: SyntaxNode): Iterable<[Gap, number]> {
  const siblings = statementsOf(statement.parent);
  const at = siblings.indexOf(statement);
  const ways = [
    ["after", siblings.slice(at + 1, at + 1 + FURTHEST)],
    ["before", siblings.slice(Math.max(0, at - FURTHEST), at).toReversed()],
  ] as const;
  for (const [side, passed] of ways) {
    for (const of of passed.filter((each) => !is(each, "function", "import", "class"))) {
      const feeds = side === "after" ? writesFor(of, statement) : writesFor(statement, of);
      // Worked out from a value that is not ready yet.
      const isEarly = side === "after" && feeds && !writesFor(statement, of) && writesFor(statement, statement);
      if (isEarly) yield [{ side, of }, common + 0.5];
      else if (feeds) yield [{ side, of }, side === "after" ? likely - 0.5 : plausible];
      else if (writesFor(statement, of) || writesFor(of, statement)) yield [{ side, of }, possible];
      else if (acts(of) && acts(statement) && passed.indexOf(of) < 2) yield [{ side, of }, rare];
    }
  }
}

function* outwards(statement: SyntaxNode): Iterable<[Gap, number]> {
  const owner = enclosing(statement, "function");
  const counts = /^\w+(?:\+\+|--| *[-+]= *1| *= *\w+ *[-+] *1);?$/.test(statement.text);
  const outer = ancestors(statement).filter(
    (node) => is(node, "if", "loop") && is(node.parent, "block", "case") && enclosing(node, "function") === owner,
  );
  for (const [depth, of] of outer.slice(0, 2).entries()) {
    const siblings = statementsOf(statement.parent);
    const isAtEnd = statement === siblings.at(-1) && statement.parent === bodiesOf(of).at(-1);
    yield [{ side: "after", of }, (isAtEnd ? likely + 0.5 : plausible) + (counts && is(of, "if") ? 1 : 0) - depth];
    yield [{ side: "before", of }, (is(of, "loop") ? likely + 0.5 : plausible) - depth];
  }
}

function* inwards(statement: SyntaxNode): Iterable<[Gap, number]> {
  const siblings = statementsOf(statement.parent);
  const at = siblings.indexOf(statement);
  const above = siblings[at - 1];
  // A closing brace that comes too soon, or a line that is indented too little.
  for (let last = above, depth = 0; last && bodiesOf(last).length > 0; depth++) {
    const gap = gapsIn(bodiesOf(last).at(-1) as SyntaxNode).at(-1);
    if (gap) yield [gap, likely + 0.5 - depth / 2];
    last = gap?.of;
  }
  const nextLoop = siblings.slice(at + 1, at + 5).find((each) => is(each, "loop"));
  for (const neighbour of new Set([above, siblings[at + 1], nextLoop])) {
    for (const body of neighbour ? bodiesOf(neighbour) : []) {
      const gaps = gapsIn(body);
      for (const gap of is(neighbour, "loop") ? gaps : gaps.slice(-1)) yield [gap, possible];
    }
  }
}

/** Whether the program still builds, as far as names and jumps go. */
function fits(code: Code, statement: SyntaxNode, gap: Gap): boolean {
  if (gap.side === "after" && isJump(gap.of)) return false;
  const loses = (jump: SyntaxNode) =>
    !holds(statement, enclosing(jump, "loop", "switch") ?? jump) || jump === statement;
  const jumps = within(statement).filter((node) => is(node, "break", "continue"));
  if (jumps.some((jump) => loses(jump) || !enclosing(jump, "loop", "switch")) && !enclosing(gap.of, "loop"))
    return false;
  if (code.syntax.isIndented) return true;
  const at = offsetOf(gap);
  const block = is(gap.of.parent, "block", "case") ? (gap.of.parent as SyntaxNode) : gap.of;
  return namesIn(statement).every((name) => {
    const variable = variableNamed(code.variables, name);
    if (!variable) return true;
    if (!holds(statement, variable.declared)) {
      return (
        holds(variable.scope, gap.of) &&
        variable.scope !== gap.of &&
        (variable.declared.end <= at || !variable.scope.parent)
      );
    }
    return variable.uses.every((use) => holds(statement, use) || (use.start >= at && holds(block, use)));
  });
}

/** Whether `writer` may give a value to a variable that `reader` mentions. */
function writesFor(writer: SyntaxNode, reader: SyntaxNode): boolean {
  const read = new Set(namesIn(reader).map(({ text }) => text));
  return namesIn(writer).some(
    (name) =>
      read.has(name.text) && (isWritten(name) || /^&|>>/.test(name.parent?.text ?? "") || name.field === "declarator"),
  );
}

function acts(statement: SyntaxNode): boolean {
  return within(statement).some((node) => is(node, "call", "string") || isJump(node));
}
