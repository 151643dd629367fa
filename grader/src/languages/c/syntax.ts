import { ancestors } from "../../core/syntax/tree.ts";
import type { Syntax } from "../../core/syntax/types.ts";
import { traced, variants } from "./copies.ts";
import { repairs } from "./repairs.ts";
import { slips } from "./slips.ts";

/** C is read with the grammar of C++. */
export const syntax: Syntax = {
  roles: {
    block: ["compound_statement"],
    case: ["case_statement"],
    if: ["if_statement"],
    else: ["else_clause"],
    loop: ["while_statement", "do_statement", "for_statement", "for_range_loop"],
    switch: ["switch_statement"],
    function: ["function_definition", "lambda_expression"],
    class: ["class_specifier", "struct_specifier"],
    import: ["preproc_include", "using_declaration"],
    comment: ["comment"],
    declaration: ["declaration"],
    declarator: ["init_declarator", "preproc_def"],
    statement: ["expression_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    assignment: ["assignment_expression"],
    update: ["update_expression"],
    call: ["call_expression"],
    arguments: ["argument_list"],
    binary: ["binary_expression"],
    unary: ["unary_expression"],
    choice: ["conditional_expression"],
    group: ["parenthesized_expression", "condition_clause"],
    name: ["identifier"],
    number: ["number_literal", "preproc_arg"],
    string: ["string_literal", "char_literal", "raw_string_literal"],
    truth: ["true", "false"],
  },
  declares(name) {
    const above = ancestors(name).map(({ type }) => type);
    if (above[0] === "preproc_def") return true;
    if (name.field !== "declarator" && above[0] !== "reference_declarator") return false;
    const function_ = above.indexOf("function_declarator");
    // A function's own name is no variable, and nor are the parameters of a prototype.
    return function_ < 0 || (function_ > 0 && above.includes("function_definition") && !above.includes("declaration"));
  },
  words: { true: "true", false: "false", not: "!", abs: "abs", statementEnd: ";" },
  printing({ text: source }, text, isLine) {
    const literal = `"${text}${isLine ? "\\n" : ""}"`;
    const stream = /(?:std::)?cout\b/.exec(source)?.[0];
    return stream ? `${stream} << ${literal}` : `printf(${literal})`;
  },
  slips,
  repairs,
  vocabulary:
    "main printf scanf puts getchar fgets rand srand random srandom time NULL int void char bool double float const return while else break continue switch case default true false include define stdio stdlib cout cin endl std string using namespace iostream".split(
      " ",
    ),
  variants,
  traced,
};
