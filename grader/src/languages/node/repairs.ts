import { braceRepairs } from "../../core/edits/braces.ts";
import { edit, insert, odds } from "../../core/edits/edit.ts";
import { linesNear, replaced } from "../../core/edits/repairs.ts";
import { enclosing } from "../../core/syntax/tree.ts";
import type { Code, Edit, Refusal } from "../../core/syntax/types.ts";

const { glaring, common } = odds;

export function* repairs(code: Code, refusal: Refusal): Iterable<Edit> {
  yield* braceRepairs(code, refusal);
  const [blamed] = linesNear(code, refusal);
  if (!blamed) return;
  if (/already been declared/.test(refusal.output))
    yield* replaced(code, blamed, "hidden", glaring - 1, /\b(?:let|const) /, "");
  yield* replaced(code, blamed, "constant", common + 1, /\bconst (?=\w+(?:: \w+)?;?$)/, "let ");
  yield* replaced(code, blamed, "logic", common + 1, / and /, " && ");
  yield* replaced(code, blamed, "logic", common + 1, / or /, " || ");
  const awaiting = code.nodes.find(({ type, line }) => type === "await_expression" && line === blamed.number);
  const owner = awaiting && enclosing(awaiting, "function");
  if (owner && !owner.text.startsWith("async")) yield edit(code, "await", glaring, insert(owner.start, "async "));
}
