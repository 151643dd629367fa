// Scratch copies of a program.
import { PICKS, switchedIn } from "../../core/edits/variants.ts";
import { enclosing, is, parts } from "../../core/syntax/tree.ts";
import type { Code, Edit, SyntaxNode, Variants } from "../../core/syntax/types.ts";
import { MOST_STEPS, withMarks } from "../../core/trace/marks.ts";

export function variants(code: Code, edits: readonly Edit[]): Variants {
  const top = parts(code.root);
  // The top level can be copied into a block only without these, so they are blanked out and put first.
  const lifted = top.filter((node) => is(node, "import") || node.type === "hash_bang_line");
  const text = lifted.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    code.text,
  );
  const exports = top.some(({ type }) => type === "export_statement");
  const allows = (host: SyntaxNode): boolean => host !== code.root || !exports;
  const switched = switchedIn({ ...code, text }, edits, { pick: "hilo_pick", allows });
  const opening = [...lifted.map((node) => node.text), `const hilo_pick = Math.floor(Math.random() * ${PICKS});`];
  return { ...switched, text: [...opening, switched.text].join("\n") };
}

// Each variable is read through a function, since one that has no value yet throws.
const marking = `;function hilo_mark(place, variables) {
  globalThis.hilo_steps = (globalThis.hilo_steps ?? 0) + 1;
  if (globalThis.hilo_steps > ${MOST_STEPS}) return;
  const fields = Object.entries(variables).flatMap(([name, read]) => {
    try {
      const value = read();
      if (value === undefined) return name;
      if (value instanceof Promise) return name + "=Promise";
      const isPlain = typeof value === "string" || Array.isArray(value) || value?.constructor?.name === "Object";
      if (isPlain) return Object.values(value).some((each) => typeof each === "function") ? [] : name + "=" + JSON.stringify(value).slice(0, 80);
      return value === null || !/object|function/.test(typeof value) ? name + "=" + String(value) : [];
    } catch {
      return [];
    }
  });
  globalThis.process.stdout.write("\\x1e" + [place, ...fields].join("\\x1f") + "\\x1d");
}
`;

export function traced(code: Code, paths: readonly string[]): string {
  const text = withMarks(code, (node, variables) => {
    const isSetUp =
      is(node, "declaration") &&
      !enclosing(node, "function") &&
      /^[^=]*=\s*(?:require\(|(?:async\s*)?(?:function|\([^()]*\)[^=]*=>))/.test(node.text);
    const readers = variables.map(({ name }) => `${name}: () => ${name}`).join(", ");
    return isSetUp ? undefined : `hilo_mark("${paths.indexOf(code.path)}:${node.line}", { ${readers} })`;
  });
  return `${text}\n${marking}`;
}
