// Scratch copies of a program. javac refuses a variable that may have no value and a method that may not return, and
// added branches hide from it that neither can happen. So the copies give first values, and end no such method.
import { PICKS, switchedIn } from "../../core/edits/variants.ts";
import { enclosing, field, holds, is, parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode, Variable, Variants } from "../../core/syntax/types.ts";
import { MOST_STEPS, withMarks } from "../../core/trace/marks.ts";

const PICK = "HiloPick.picked";
const OPENING = "HiloPick.first();";
const picking = `class HiloPick { static final int picked = (int) (Math.random() * ${PICKS}); static void first() {} }`;
const givesValue =
  /(?<![\w.])(?!(?:void|public|protected|private)\b)[\w.]+(?:\[\]|<[^(){};]*>)*\s+\w+\s*\([^(){};]*\)[^(){};]*\{ HiloPick\.first\(\);/g;

const zeros = { int: "0", long: "0", double: "0", float: "0", char: "0", boolean: "false", String: "null" };

export function variants(code: Code, edits: readonly Edit[]): Variants {
  const labels = code.nodes.filter(({ type }) => type === "switch_label").flatMap(({ text }) => text.split(/\W+/));
  const allows = (host: SyntaxNode): boolean => {
    const isLabel = is(host.parent, "declarator") && labels.includes(field(host.parent, "name")?.text ?? "");
    const isEndless = host.text === "true" && is(host.parent?.parent, "loop");
    const isInLambda = [host, enclosing(host, "function")].some((each) => each?.type === "lambda_expression");
    return !isLabel && !isEndless && !isInLambda && host.type !== "array_initializer";
  };
  const { text, held } = switchedIn(code, edits, { pick: PICK, allows, opening: OPENING });
  const prepared = withFirstValues(text.replace(/\bfinal\s+(?=[^=;(){}]*;)/g, ""), "", zeros)
    .replace(givesValue, "$& for (;;)")
    // The pick is the first draw, and a field may hold the secret.
    .replace(/^(?:(?:public|final|abstract)\s+)*class\s[^{;]*\{/gm, `$& static { ${OPENING} }`);
  return { text: `${prepared}\n${picking}\n`, held };
}

/** Values that stand for none. */
const unset = {
  int: "-2147483641",
  long: "-2147483641",
  double: "0.0 / 0",
  float: "0f / 0",
  char: "65535",
  String: "null",
};
const AFTER_MARK = "/*hilo*/";

const marking = (name: string): string => `class ${name} {
  static int steps;
  static boolean at(String place, Object... variables) {
    if (steps >= ${MOST_STEPS}) return true;
    steps++;
    StringBuilder mark = new StringBuilder("\\036" + place);
    for (int at = 0; at < variables.length; at += 2) {
      Object value = variables[at + 1];
      boolean isUnset = value == null || (value instanceof Number || value instanceof Character) && value.toString().matches("${unset.int}|NaN|\\uffff");
      String shown = isUnset ? "" : shown(value);
      if (shown != null) mark.append("\\037" + variables[at] + (isUnset ? "" : "=" + shown.replace("\\n", "\\\\n").replaceAll("\\\\p{Cntrl}", " ")));
    }
    java.lang.System.out.print(mark + "\\035");
    return true;
  }
  static String shown(Object value) {
    if (value instanceof String) return "\\"" + value + "\\"";
    if (value instanceof Character) return "'" + value + "'";
    if (value instanceof int[]) return java.util.Arrays.toString((int[]) value);
    return value instanceof Number || value instanceof Boolean || value instanceof Enum ? value.toString() : null;
  }
}`;

export function traced(code: Code, paths: readonly string[]): string {
  const index = paths.indexOf(code.path);
  const text = withMarks(code, (node, variables) => {
    if (is(node, "truth")) return undefined;
    const shown = variables.filter((each) => isReadable(each, node)).map(({ name }) => `, "${name}", ${name}`);
    return `HiloMarks${index}.at("${index}:${node.line}"${shown.join("")})${AFTER_MARK}`;
  });
  // Java has no comma operator to put a mark before a loop's test.
  const joined = text.replaceAll(`${AFTER_MARK}, `, " && ");
  return `${withFirstValues(joined, "(?<=/\\*hilo\\*/; )", { ...unset, boolean: "false" })}\n${marking(`HiloMarks${index}`)}\n`;
}

/** Whether javac will let a mark at this node read the variable. */
function isReadable({ declared, initial, scope }: Variable, at: SyntaxNode): boolean {
  const declaration = is(declared.parent, "declarator") ? declared.parent?.parent : declared.parent;
  const modifiers = (node: SyntaxNode | undefined) => parts(node).find(({ type }) => type === "modifiers")?.text ?? "";
  const owner = enclosing(at, "function");
  if (!declaration || !owner) return false;
  if (is(scope, "class") || !scope.parent) {
    const isStatic = (node: SyntaxNode) => /\bstatic\b/.test(modifiers(node));
    const isSet =
      initial !== undefined || owner.type === "method_declaration" || !/\bfinal\b/.test(modifiers(declaration));
    const isOwn = owner.type !== "lambda_expression" && enclosing(at, "class") === enclosing(declared, "class");
    return isSet && isOwn && (isStatic(declaration) || !isStatic(owner));
  }
  if (!holds(owner, declared) || (is(declaration.parent, "case") && !holds(declaration.parent as SyntaxNode, at)))
    return false;
  const isGiven =
    is(declaration.parent, "block", "case") &&
    !modifiers(declaration) &&
    (field(declaration, "type")?.text ?? "") in unset;
  return initial !== undefined || !is(declaration, "declaration") || (isGiven && !/[([{]/.test(declaration.text));
}

/** `after` is a look-behind that picks the declarations. */
function withFirstValues(text: string, after: string, values: Readonly<Record<string, string>>): string {
  const declaration = new RegExp(String.raw`${after}\b(${Object.keys(values).join("|")})(\s+\w[^;(){}[\]]*);`, "g");
  return text.replace(declaration, (_, type: string, names: string) => {
    const given = names.replace(/"(?:\\.|[^"\\])*"|(?<=(?:^|,)\s*)(\w+)(?=\s*(?:,|$))/g, (found, name) =>
      name ? `${name} = ${values[type]}` : found,
    );
    return `${type}${given};`;
  });
}
