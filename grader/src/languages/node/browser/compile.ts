// Turns a script into a function that each game can call anew. Its lines stay where they were.
import { type AnyNode, type Identifier, type Literal, type Program, parse } from "acorn";
import { full } from "acorn-walk";
import { PROGRAM_FOLDER } from "../../../runtime/browser/protocol.ts";
import type { Script } from "./kit.ts";

export interface Compiled {
  path: string;
  isEsModule: boolean;
  /** What an ES module imports, in order. `imported` is `*` for the namespace, and a `local` of `*` passes all on. */
  links: { from: string; names: { imported: string; local: string }[] }[];
  /** Takes the imported names, and `Hooks`. Returns the module's body. */
  bind(imports: object, hooks: Hooks): (...commonJsValues: unknown[]) => unknown;
}

/** What the altered code calls. */
export interface Hooks {
  /** In every loop, and at every `catch`. Each throws if the game is to be left. */
  looped(): void;
  caught(): void;
  load(specifier: string): Promise<unknown>;
  /** Before an ES module's first statement. It has run its imports by the time that this settles. */
  link(getters: Record<string, () => unknown>): Promise<void>;
  meta: object;
}

type Edit = [start: number, end: number, text: string];

/** Like Node, goes by `.mjs` and `.cjs`, and takes any other file for CommonJS unless only an ES module could be so. */
export function compile({ path, text }: Script): Compiled {
  const source = path.endsWith(".json") ? `module.exports = ${text}` : text.replace(/^#!/, "//");
  if (path.endsWith(".mjs")) return compileAs("module", path, source);
  try {
    return compileAs("script", path, source);
  } catch (error) {
    if (path.endsWith(".cjs")) throw error;
    return compileAs("module", path, source);
  }
}

function compileAs(sourceType: "script" | "module", name: string, text: string): Compiled {
  const path = `${PROGRAM_FOLDER}/${name}`;
  const isEsModule = sourceType === "module";
  const tree = parse(text, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: !isEsModule });
  const { edits, links, exports } = moduleSyntaxOf(tree);
  const body = applied(text, [...edits, ...hooksIn(tree)]);
  const getters = exports.map(([exported, local]) => `${JSON.stringify(exported)}: () => ${local}`).join(", ");
  const start = isEsModule
    ? `with (hiloImports) return async function () { "use strict"; await hiloHooks.link({ ${getters} });`
    : "return function (exports, require, module, __filename, __dirname) {";
  // biome-ignore lint/security/noGlobalEval: running the student's program is this worker's job.
  const evaluate = globalThis.eval;
  // The inner `hiloHooks` keeps a loop's calls clear of the slow look-up that `with` needs.
  const outer = `(function (hiloImports, hiloOuter) { ${isEsModule ? "" : "const hiloHooks = hiloOuter; "}`;
  const inner = start.replace("await hiloHooks", "const hiloHooks = hiloOuter; await hiloHooks");
  return { path, isEsModule, links, bind: evaluate(`${outer}${inner}${body}\n}})\n//# sourceURL=${encodeURI(path)}`) };
}

function hooksIn(tree: Program): Edit[] {
  const edits: Edit[] = [];
  full(tree, (node: AnyNode) => {
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) {
      const { start, end } = (node as AnyNode & { body: AnyNode }).body;
      edits.push([start, start, "{hiloHooks.looped();"], [end, end, "}"]);
    } else if (node.type === "CatchClause")
      edits.push([node.body.start + 1, node.body.start + 1, "hiloHooks.caught();"]);
    else if (node.type === "ImportExpression") edits.push([node.start, node.start + "import".length, "hiloHooks.load"]);
    else if (node.type === "MetaProperty" && node.meta.name === "import")
      edits.push([node.start, node.end, "hiloHooks.meta"]);
  });
  return edits;
}

const nameOf = (node: Identifier | Literal): string => (node.type === "Identifier" ? node.name : String(node.value));

function moduleSyntaxOf(tree: Program): { edits: Edit[]; links: Compiled["links"]; exports: [string, string][] } {
  const edits: Edit[] = [];
  const links: Compiled["links"] = [];
  const exports: [exported: string, local: string][] = [];
  const passOn = (imported: string, exported: string) => {
    const local = `hiloExport${exports.length}`;
    exports.push([exported, local]);
    return { imported, local };
  };
  for (const node of tree.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const inner = "declaration" in node ? node.declaration : undefined;
    let replacement = ";";
    if (node.type === "ImportDeclaration") {
      const names = node.specifiers.map((each) => ({
        imported:
          each.type === "ImportSpecifier"
            ? nameOf(each.imported)
            : each.type === "ImportDefaultSpecifier"
              ? "default"
              : "*",
        local: each.local.name,
      }));
      links.push({ from: nameOf(node.source), names });
    } else if (node.type === "ExportAllDeclaration") {
      const names = [node.exported ? passOn("*", nameOf(node.exported)) : { imported: "*", local: "*" }];
      links.push({ from: nameOf(node.source), names });
    } else if (node.type === "ExportDefaultDeclaration") {
      const id = /Declaration$/.test(node.declaration.type) && "id" in node.declaration && node.declaration.id;
      exports.push(["default", id ? id.name : "hiloDefault"]);
      if (!id) {
        replacement = ";const hiloDefault = (";
        edits.push([node.declaration.end, node.end, ");"]);
      }
    } else if (node.type === "ExportNamedDeclaration" && node.source) {
      const names = node.specifiers.map(({ local, exported }) => passOn(nameOf(local), nameOf(exported)));
      links.push({ from: nameOf(node.source), names });
    } else if (node.type === "ExportNamedDeclaration") {
      for (const { local, exported } of node.specifiers) exports.push([nameOf(exported), nameOf(local)]);
      for (const name of declaredBy(node.declaration)) exports.push([name, name]);
    }
    edits.push([node.start, inner ? inner.start : node.end, replacement]);
  }
  return { edits, links, exports };
}

function declaredBy(node: AnyNode | null | undefined): string[] {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declaredBy);
  if (node.type === "ObjectPattern") return node.properties.flatMap(declaredBy);
  if (node.type === "ArrayPattern") return node.elements.flatMap(declaredBy);
  if (node.type === "Property") return declaredBy(node.value);
  if (node.type === "AssignmentPattern") return declaredBy(node.left);
  if (node.type === "RestElement") return declaredBy(node.argument);
  return "id" in node ? declaredBy(node.id) : [];
}

function applied(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const [start, end, replacement] of edits.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    result += text.slice(done, start) + replacement + text.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return result + text.slice(done);
}
