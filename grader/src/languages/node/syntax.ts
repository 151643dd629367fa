import type { Syntax } from "../../core/syntax/types.ts";
import { traced, variants } from "./copies.ts";
import { repairs } from "./repairs.ts";
import { slips } from "./slips.ts";

/** JavaScript is read with the grammar of TypeScript. */
export const syntax: Syntax = {
  roles: {
    block: ["statement_block", "program"],
    case: ["switch_case", "switch_default"],
    if: ["if_statement"],
    else: ["else_clause"],
    loop: ["while_statement", "do_statement", "for_statement", "for_in_statement"],
    switch: ["switch_statement"],
    function: ["function_declaration", "function_expression", "arrow_function", "method_definition"],
    class: ["class_declaration"],
    import: ["import_statement"],
    comment: ["comment"],
    declaration: ["lexical_declaration", "variable_declaration"],
    declarator: ["variable_declarator"],
    statement: ["expression_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    assignment: ["assignment_expression", "augmented_assignment_expression"],
    update: ["update_expression"],
    call: ["call_expression"],
    arguments: ["arguments"],
    binary: ["binary_expression"],
    unary: ["unary_expression"],
    choice: ["ternary_expression"],
    group: ["parenthesized_expression"],
    name: ["identifier"],
    number: ["number"],
    string: ["string", "template_string"],
    truth: ["true", "false"],
  },
  declares: ({ field, parent }) =>
    (field === "name" && parent?.type === "variable_declarator") ||
    (field === "left" && parent?.type === "for_in_statement") ||
    (field === "pattern" && /_parameter$/.test(parent?.type ?? "")) ||
    field === "parameter",
  words: { true: "true", false: "false", not: "!", abs: "Math.abs", statementEnd: ";" },
  printing: (_, text, isLine) => `${isLine ? "console.log" : "process.stdout.write"}("${text}")`,
  slips,
  repairs,
  vocabulary:
    "console log Math floor random Number parseInt process stdin stdout question close await async function const return while else break true false import from require readline createInterface".split(
      " ",
    ),
  variants,
  traced,
};
