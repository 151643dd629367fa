import { bare, bodiesOf, enclosing, field, is, isStatement, parts, statementsOf, within } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode, Variable } from "../syntax/types.ts";
import { isWritten, variablesAt } from "../syntax/variables.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { type Gap, gapsIn, indentAt, insertion, offsetOf, reindented, removal, withoutStrings } from "./layout.ts";
import { isArithmetic } from "./operators.ts";
import { isConstant } from "./values.ts";

const { glaring, common, likely, plausible, possible, rare, remote } = odds;

export const isJump = (node: SyntaxNode | undefined): boolean => is(node, "return", "break", "continue");

/** A guess from the names in it. */
export const readsInput = ({ text }: SyntaxNode): boolean =>
  /scanf|cin|input|question|read|get_|gets|getline|prompt|ask|next/i.test(withoutStrings(text));

export const isPrinting = ({ text }: SyntaxNode): boolean =>
  /print|puts|cout|log|write/.test(text) && !/scanf/.test(text);

/** Takes a statement out, swaps two branches, or adds one of the few statements that beginners leave out. */
export function* statementEdits(code: Code): Iterable<Edit> {
  for (const statement of code.nodes.filter(isStatement)) {
    yield* removals(code, statement);
    if (is(statement, "if") && !is(statement.parent, "else")) yield* swappedBranches(code, statement);
    if (is(statement, "statement")) yield* unusedValue(code, statement);
    if (is(statement, "continue"))
      yield edit(code, "keyword", likely, put(statement, `break${code.syntax.words.statementEnd}`));
    if (is(statement, "break") && enclosing(statement, "loop")) {
      yield edit(code, "keyword", possible, put(statement, `continue${code.syntax.words.statementEnd}`));
    }
  }
  for (const choice of code.nodes.filter((node) => is(node, "choice"))) {
    const [one, other] = field(choice, "consequence") ? parts(choice).slice(1) : [parts(choice)[0], parts(choice)[2]];
    if (one && other) yield edit(code, "branches", common, put(one, other.text), put(other, one.text));
  }
  yield* missingStatements(code);
}

/** Puts `text`, a whole statement but for its ending, in the gap. */
export function* added(code: Code, gap: Gap | undefined, text: string, likelihood: number): Iterable<Edit> {
  const change = gap && insertion(code, gap, () => text + code.syntax.words.statementEnd);
  if (gap && change) yield { ...edit(code, "missing", likelihood, change), line: code.lineAt(offsetOf(gap)) };
}

function* removals(code: Code, statement: SyntaxNode): Iterable<Edit> {
  const change = removal(code, statement);
  if (!change || !(is(statement, "statement") || isJump(statement))) return;
  const siblings = statementsOf(statement.parent);
  const rest = siblings.slice(siblings.indexOf(statement) + 1).filter((each) => !is(each, "function") && !isJump(each));
  if (isJump(statement) && rest.length > 0) return yield edit(code, "unreachable", glaring, change);
  const isTwice = siblings.some((each) => each !== statement && each.text === statement.text);
  yield edit(code, "extra", isTwice ? likely : is(statement, "return") ? rare : possible, change);
}

function* swappedBranches(code: Code, chain: SyntaxNode): Iterable<Edit> {
  const siblings = statementsOf(chain.parent);
  const next = siblings[siblings.indexOf(chain) + 1];
  const own = bodiesOf(chain);
  const bodies = [...own, ...(own.length === 1 && next && is(next, "if") ? bodiesOf(next) : [])];
  const firstOf = (body: SyntaxNode): SyntaxNode | undefined => (is(body, "block") ? statementsOf(body)[0] : body);
  const swap = (one: SyntaxNode, other: SyntaxNode, likelihood: number): Edit =>
    edit(
      code,
      "branches",
      likelihood,
      put(one, reindented(code, other, indentAt(code, one.start))),
      put(other, reindented(code, one, indentAt(code, other.start))),
    );
  for (const [at, one] of bodies.entries()) {
    for (const other of bodies.slice(at + 1, at + 4)) {
      const [first, second] = [firstOf(one), firstOf(other)];
      const isPlain = (node: SyntaxNode | undefined): boolean => is(node, "statement", "return");
      if (first && second && isPlain(first) && isPlain(second)) yield swap(first, second, common);
      if (statementsOf(one).length > 1 || statementsOf(other).length > 1) yield swap(one, other, plausible);
    }
  }
}

/** `a + 1` or `draw()` on a line of its own, whose value goes nowhere. */
function* unusedValue(code: Code, statement: SyntaxNode): Iterable<Edit> {
  const [value] = parts(statement);
  if (!value || !is(value, "call", "binary", "name", "unary", "number")) return;
  const isIdle = isArithmetic(value) || is(value, "name", "unary", "number");
  const owner = enclosing(statement, "function");
  const body = field(owner, "body");
  const returns = body && within(body).some((node) => is(node, "return"));
  if (owner && (isIdle || (statementsOf(body).at(-1) === statement && !returns))) {
    const name = /(\w+)\s*(?:=|\()/.exec(owner.text)?.[1];
    const isValueUsed = code.nodes.some(
      (node) => is(node, "call") && parts(node)[0]?.text === name && !is(node.parent, "statement"),
    );
    if (isValueUsed) yield edit(code, "return", isIdle ? glaring : glaring - 1, insert(value.start, "return "));
  }
  const [first] = parts(value);
  if (isArithmetic(value) && is(first, "name"))
    yield edit(code, "equals", glaring - 1, insert(value.start, `${first?.text} = `));
  if (is(value, "name") && !code.variables.some(({ name }) => name === value.text)) {
    yield edit(code, "function", glaring, insert(value.end, "()"));
  }
}

function* missingStatements(code: Code): Iterable<Edit> {
  const { words } = code.syntax;
  for (const each of code.nodes.filter((node) => is(node, "case"))) {
    const isLast = parts(each.parent).at(-1) === each;
    const last = statementsOf(each).at(-1);
    const end = is(last, "block") ? statementsOf(last).at(-1) : last;
    if (!isLast && !isJump(end)) yield* added(code, gapsIn(each).at(-1), "break", glaring - 1);
  }
  for (const loop of code.nodes.filter((node) => is(node, "loop"))) {
    const [body] = bodiesOf(loop);
    if (!body) continue;
    const branches = within(body).filter((node) => is(node, "if") && enclosing(node, "loop") === loop);
    const ends = [...new Set(branches.flatMap(bodiesOf))]
      .flatMap((each) => gapsIn(each).at(-1) ?? [])
      .filter(({ of }) => !isJump(of));
    const idle = variablesAt(code.variables, body.start).filter(isNeverChanged);
    const leaves = within(body).some((node) => is(node, "break", "return"));
    const flags = idle.filter(({ sort, initial }) => sort === "truth" || initial?.text === "0");
    for (const gap of ends) {
      yield* added(code, gap, "break", leaves ? plausible : possible + 0.5);
      for (const { name, initial, sort } of flags) {
        const other =
          sort === "truth" && is(initial, "truth") ? (initial?.text === words.true ? words.false : words.true) : "1";
        yield* added(code, gap, `${name} = ${other}`, sort === "truth" ? common + 1 : likely);
      }
    }
    for (const { name, initial } of idle.filter(({ sort }) => sort === "number")) {
      const step = `${name} ${is(initial, "number") && Number(initial?.text) <= 1 ? "+" : "-"}= 1`;
      const gaps = gapsIn(body).filter(({ of }) => !isJump(of));
      // A turn is usually counted just after its input.
      const reading = gaps.findIndex(({ side, of }) => side === "after" && readsInput(of));
      for (const [at, gap] of gaps.entries())
        yield* added(code, gap, step, at === reading ? common + 1 : at === gaps.length - 1 ? likely : plausible);
    }
  }
  for (const owner of code.nodes.filter((node) => is(node, "function"))) {
    const body = field(owner, "body");
    if (!body || within(body).some((node) => is(node, "return"))) continue;
    const unread = code.variables.filter(
      ({ scope, uses, initial }) => (scope === owner || scope === body) && initial && uses.every(isWritten),
    );
    for (const { name } of unread)
      yield* added(
        code,
        gapsIn(body).at(-1),
        `return ${name}`,
        /\bmain\b/.test(owner.text.split("\n")[0] ?? "") ? remote : common + 1,
      );
  }
}

function isNeverChanged(variable: Variable): boolean {
  const { initial, uses } = variable;
  const isPlain = initial !== undefined && is(bare(initial), "number", "truth", "name");
  const isHandedOver = (use: SyntaxNode): boolean =>
    /^&|>>/.test(use.parent?.text ?? "") || /\bcin\b/.test(use.parent?.text ?? "");
  return isPlain && !isConstant(variable) && !uses.some((use) => isWritten(use) || isHandedOver(use));
}
