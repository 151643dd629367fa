import { enclosing, within } from "../../core/syntax/tree.ts";
import type { Syntax } from "../../core/syntax/types.ts";
import { traced, variants } from "./copies.ts";
import { repairs } from "./repairs.ts";
import { slips } from "./slips.ts";

export const syntax: Syntax = {
  roles: {
    block: ["block", "module"],
    if: ["if_statement"],
    elif: ["elif_clause"],
    else: ["else_clause"],
    loop: ["while_statement", "for_statement"],
    function: ["function_definition", "lambda"],
    class: ["class_definition"],
    import: ["import_statement", "import_from_statement", "future_import_statement"],
    comment: ["comment"],
    statement: ["expression_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    assignment: ["assignment", "augmented_assignment"],
    call: ["call"],
    arguments: ["argument_list"],
    binary: ["binary_operator", "comparison_operator", "boolean_operator"],
    unary: ["unary_operator", "not_operator"],
    choice: ["conditional_expression"],
    group: ["parenthesized_expression"],
    name: ["identifier"],
    number: ["integer"],
    string: ["string"],
    truth: ["true", "false"],
  },
  isIndented: true,
  declares(name) {
    const type = name.parent?.type ?? "";
    if (/^(?:parameters|typed_parameter)$/.test(type) || (/default_parameter$/.test(type) && name.field === "name"))
      return true;
    const isTarget = (name.field === "left" && /^(?:assignment|for_statement)$/.test(type)) || type === "pattern_list";
    const owner = isTarget && enclosing(name, "function");
    const isOuter =
      owner &&
      within(owner).some(({ text, parent }) => text === name.text && /^(?:global|nonlocal)_/.test(parent?.type ?? ""));
    return isTarget && !isOuter;
  },
  words: { true: "True", false: "False", not: "not ", abs: "abs", statementEnd: "" },
  printing: (_, text, isLine) => `print("${text}"${isLine ? "" : ', end=""'})`,
  slips,
  repairs,
  vocabulary:
    "print input int str float range len random randint randrange import return while else elif break continue def True False None".split(
      " ",
    ),
  variants,
  traced,
};
