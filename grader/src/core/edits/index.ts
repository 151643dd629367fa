import type { Code, Edit } from "../syntax/types.ts";
import { applyEdit, odds } from "./edit.ts";
import { moveEdits } from "./moves.ts";
import { operatorEdits } from "./operators.ts";
import { spacingEdits, surplusEdits } from "./spacing.ts";
import { misspellings } from "./spelling.ts";
import { statementEdits } from "./statements.ts";
import { valueEdits } from "./values.ts";
import { type Misprint, wordingEdits } from "./wording.ts";

/** What a failure says of the task. Edits themselves know no course. */
export interface Clues {
  numbers?: readonly number[];
  misprints?: readonly Misprint[];
  /** Lines that were printed, and should not have been. */
  surplus?: readonly string[];
}

/** Every single edit of a file that is worth trying, likeliest first, and no two with the same outcome. */
export function editsOf(code: Code, { numbers = [], misprints = [], surplus = [] }: Clues = {}): Edit[] {
  const all = [
    ...code.syntax.slips(code),
    ...operatorEdits(code),
    ...statementEdits(code),
    ...valueEdits(code, numbers),
    ...moveEdits(code),
    ...misspellings(code, odds.common + 1),
    ...wordingEdits(code, misprints),
    ...spacingEdits(code, misprints),
    ...surplusEdits(code, surplus),
  ];
  return distinct(code.text, all);
}

export function distinct(text: string, edits: readonly Edit[]): Edit[] {
  const seen = new Set([text]);
  return edits
    .toSorted((a, b) => b.odds - a.odds)
    .slice(0, MOST_EDITS)
    .filter((each) => seen.size < seen.add(applyEdit(text, each)).size);
}

const MOST_EDITS = 2000;
