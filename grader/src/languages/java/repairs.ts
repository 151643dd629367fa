import { braceRepairs } from "../../core/edits/braces.ts";
import { edit, insert, odds, put } from "../../core/edits/edit.ts";
import { type Line, linesNear, linesOf, replaced } from "../../core/edits/repairs.ts";
import { field, holds, is } from "../../core/syntax/tree.ts";
import type { Code, Edit, Refusal } from "../../core/syntax/types.ts";

const { glaring, common } = odds;

const packages: Readonly<Record<string, RegExp>> = {
  "java.util": /^(?:Scanner|Random|List|ArrayList|Arrays|Map|HashMap|InputMismatchException)$/,
  "java.util.concurrent": /^(?:ThreadLocalRandom|TimeUnit)$/,
  "java.io": /^(?:BufferedReader|InputStreamReader|IOException)$/,
  "java.security": /^SecureRandom$/,
};

export function* repairs(code: Code, refusal: Refusal): Iterable<Edit> {
  yield* braceRepairs(code, refusal);
  const [blamed] = linesNear(code, refusal);
  const [, complaint = ""] = /error: (.*)/.exec(refusal.output) ?? [];
  if (blamed) yield* onLine(code, blamed, complaint);
  yield* elsewhere(code, complaint, blamed);
}

function* onLine(code: Code, line: Line, complaint: string): Iterable<Edit> {
  yield* replaced(code, line, "equals", common + 1, /(\b(?:if|while)\s*\(.*[^=!<>])=(?!=)/, "$1==");
  yield* replaced(code, line, "quotes", glaring, /(?<=^[^"]*)'([^'"\\]{2,})'/, '"$1"');
  yield* replaced(code, line, "spelling", glaring, /\bjava\.utils\./, "java.util.");
  yield* replaced(code, line, "spelling", glaring, /\bsystem(?=\.)/, "System");
  yield* replaced(code, line, "spelling", glaring, /\bstring(?=\s+\w|\[)/, "String");
  yield* replaced(code, line, "spelling", glaring, /\bbool(?=\s+\w)/, "boolean");
  yield* replaced(code, line, "function", glaring, /\.(?:next\w*|random|trim|to\w+Case)\b(?!\s*\()/, "$&()");
  yield* replaced(code, line, "keyword", glaring, /=\s*(?=(?:Scanner|Random)\()/, "$&new ");
  if (complaint.includes("lossy conversion"))
    yield* replaced(code, line, "conversion", glaring, /((?:=|\breturn\b)\s*)(.*);$/, "$1(int) ($2);");
  if (complaint.includes("String cannot be converted to int"))
    yield* replaced(code, line, "conversion", glaring, /((?:=|\breturn\b)\s*)(.*);$/, "$1Integer.parseInt($2);");
  if (complaint.includes("binary operator '-'"))
    yield* replaced(code, line, "brackets", glaring, /(" *\+ *)(\w+ *- *\w+)/, "$1($2)");
  const [, twice] = /variable (\w+) is already defined/.exec(complaint) ?? [];
  if (twice) yield* replaced(code, line, "hidden", glaring - 1, new RegExp(`\\w+\\s+(?=${twice}\\s*=)`), "");
  const [, unknown] = /symbol: variable (\w+)/.exec(complaint) ?? [];
  if (unknown)
    yield* replaced(code, line, "missing", common, new RegExp(`^\\s*${unknown}\\s*=(?!=)`), `int ${unknown} =`);
}

/** Errors that javac finds at a use, and that are mended at the declaration. */
function* elsewhere(code: Code, complaint: string, blamed: Line | undefined): Iterable<Edit> {
  const [, unknown = ""] = /symbol: (?:class|variable) (\w+)/.exec(complaint) ?? [];
  const [home] = Object.entries(packages).find(([, names]) => names.test(unknown)) ?? [];
  const last = linesOf(code).findLast(({ text }) => /^\s*(?:import|package)\b/.test(text));
  const line = `import ${home}.${unknown};`;
  if (home)
    yield edit(
      code,
      "import",
      glaring,
      last ? insert(last.start + last.text.length, `\n${line}`) : insert(0, `${line}\n`),
    );

  const [, name] = /(?:variable|method) (\w+)/.exec(complaint) ?? [];
  const declared = code.nodes.filter(
    (node) => field(node, "name")?.text === name && is(node, "declarator", "function"),
  );
  for (const node of name ? declared : []) {
    const declaration = is(node, "function") ? node : node.parent;
    const type = field(declaration, "type");
    if (!declaration || !type) continue;
    if (complaint.includes("static context")) yield edit(code, "keyword", glaring, insert(type.start, "static "));
    const fixed = complaint.includes("final variable") ? /\bfinal\s+/.exec(declaration.text) : null;
    const start = declaration.start + (fixed?.index ?? 0);
    if (fixed) yield edit(code, "constant", glaring, put({ start, end: start + fixed[0].length }, ""));
    if (!complaint.includes("not have been initialized") || field(node, "value")) continue;
    const values = { boolean: ["false", "true"], String: ['""'] }[type.text] ?? ["0", "1"];
    for (const [at, value] of values.entries())
      yield edit(code, "first-value", glaring - at, insert(node.end, ` = ${value}`));
  }

  const [, thrown] = /unreported exception ([\w.]+)/.exec(complaint) ?? [];
  const place = blamed && { start: blamed.start + blamed.indent.length, end: blamed.start + blamed.text.length };
  const parameters =
    place &&
    field(
      code.nodes.findLast((node) => is(node, "function") && holds(node, place)),
      "parameters",
    );
  if (thrown && parameters)
    yield edit(code, "missing", glaring, insert(parameters.end, ` throws ${thrown.replace("java.lang.", "")}`));
}
