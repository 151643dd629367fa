import type { ParsedNode } from "../../core/syntax/parsed.ts";
import type { Syntax } from "../../core/syntax/types.ts";
import { traced, variants } from "./copies.ts";
import { repairs } from "./repairs.ts";
import { slips } from "./slips.ts";

export const syntax: Syntax = {
  roles: {
    block: ["block", "switch_block"],
    case: ["switch_block_statement_group"],
    if: ["if_statement"],
    else: ["else_clause"],
    loop: ["while_statement", "do_statement", "for_statement", "enhanced_for_statement"],
    switch: ["switch_expression"],
    function: ["method_declaration", "constructor_declaration", "lambda_expression"],
    class: ["class_declaration", "enum_declaration", "record_declaration", "interface_declaration", "anonymous_class"],
    import: ["import_declaration", "package_declaration"],
    comment: ["line_comment", "block_comment"],
    declaration: ["local_variable_declaration", "field_declaration"],
    declarator: ["variable_declarator"],
    statement: ["expression_statement"],
    return: ["return_statement"],
    break: ["break_statement"],
    continue: ["continue_statement"],
    assignment: ["assignment_expression"],
    update: ["update_expression"],
    call: ["method_invocation"],
    arguments: ["argument_list"],
    binary: ["binary_expression"],
    unary: ["unary_expression"],
    choice: ["ternary_expression"],
    group: ["parenthesized_expression"],
    name: ["identifier"],
    number: ["decimal_integer_literal"],
    string: ["string_literal", "character_literal"],
    truth: ["true", "false"],
  },
  reshape,
  declares: ({ field, parent }) =>
    field === "name" && /^(?:variable_declarator|formal_parameter|enhanced_for_statement)$/.test(parent?.type ?? ""),
  words: { true: "true", false: "false", not: "!", abs: "Math.abs", statementEnd: ";" },
  printing: (_, text, isLine) => `System.out.${isLine ? "println" : "print"}("${text}")`,
  slips,
  repairs,
  vocabulary:
    "main public private static final class void int double boolean char String System out in print println printf Scanner Random Math random nextInt nextLine next Integer parseInt equals length new return while else break continue switch case default true false import java util".split(
      " ",
    ),
  variants,
  traced,
};

/** Java's grammar is flatter than the others', and leaves unnamed some parts that edits go by. */
function reshape(node: ParsedNode): ParsedNode {
  const { type, children } = node;
  const named = (from: string, to: string) =>
    children.map((each) => (each.field === from ? { ...each, field: to } : each));
  const at = (wanted: string) => children.findIndex((each) => each.type === wanted);
  if (type === "if_statement" && at("else") >= 0) {
    const rest = named("alternative", "statement").slice(at("else"));
    return { ...node, children: [...children.slice(0, at("else")), grouped(rest, "else_clause", "alternative")] };
  }
  if (type === "method_invocation") {
    const callee = named("name", "attribute").slice(0, at("argument_list"));
    return { ...node, children: [grouped(callee, "callee", "function"), ...children.slice(callee.length)] };
  }
  if (type === "object_creation_expression" && at("class_body") >= 0) return { ...node, type: "anonymous_class" };
  if (type === "field_access") return { ...node, children: named("field", "attribute") };
  if (type === "method_declaration") return { ...node, children: children.map(asOwnName) };
  if (type === "switch_label") return { ...node, field: "value" };
  // Nothing may come before super(…), so such a body is no ordinary block.
  if (type === "constructor_body" && at("explicit_constructor_invocation") < 0) return { ...node, type: "block" };
  return node;
}

/** A method may have the name of a variable. */
const asOwnName = (node: ParsedNode): ParsedNode => (node.field === "name" ? { ...node, type: "method_name" } : node);

function grouped(children: ParsedNode[], type: string, field: string): ParsedNode {
  const [first, last] = [children[0], children.at(-1)] as [ParsedNode, ParsedNode];
  return { ...first, type, field, isNamed: true, isMissing: false, end: last.end, children };
}
