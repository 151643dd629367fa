import { type AnyNode, type Program, parse } from "acorn";

type TopLevel = Program["body"][number];

/**
 * A copy of a file that sets up its top level, leaves out whatever would start the game, and hands one function to the
 * probe. Undefined if the top level neither declares nor exports any of these names.
 */
export function copyThatCalls(javaScript: string, names: readonly string[]): string | undefined {
  const tree = parseEitherKind(javaScript);
  const statements = (tree?.body ?? []).map(withoutExport);
  const declared = new Map(statements.flatMap(declarationsIn));
  const own = names.find((name) => declared.has(name));
  const target = own ?? exportedOnly(javaScript, names);
  if (!target) return undefined;
  const leading = own ? namesLeadingTo(own, declared) : new Set<string>();
  const startsGame = (node: AnyNode): boolean =>
    runNow(node).some((each) => each.type === "AwaitExpression" || asksOrShutsDown(each)) ||
    descendants(node).some((each) => each.type === "Identifier" && leading.has(each.name));
  const textOf = ({ start, end }: AnyNode): string => javaScript.slice(start, end);
  const kept = statements.map((node) => {
    if (/^(Import|Function|Class)Declaration$/.test(node.type)) return textOf(node);
    if (node.type === "VariableDeclaration") {
      const declarators = node.declarations.map((each) => {
        if (!each.init) return `var ${textOf(each)};`;
        const isLeftOut = !isFunction(each.init) && !isImport(each.init) && startsGame(each.init);
        return isLeftOut
          ? `try { if (false) var ${textOf(each.id)} = 0; } catch {}`
          : `try { var ${textOf(each)}; } catch {}`;
      });
      return declarators.join(" ");
    }
    const isSetUp =
      /^(Expression|For|ForOf|ForIn)Statement$/.test(node.type) && !startsGame(node) && !callsOwnCode(node, declared);
    return isSetUp ? `try { ${textOf(node)} } catch {}` : "";
  });
  return `${kept.join("\n")}\nhiloCall(${target});\n`;
}

/** A copy that runs as usual, having told the probe how to reach the function. Undefined as for `copyThatCalls`. */
export function copyThatOffers(javaScript: string, names: readonly string[]): string | undefined {
  const declared = new Map((parseEitherKind(javaScript)?.body ?? []).map(withoutExport).flatMap(declarationsIn));
  const target = names.find((name) => declared.has(name));
  return target && `hiloCall(() => ${target}); ${javaScript.replace(/^#!/, "//")}`;
}

/** As in `exports.mean = (numbers) => …`, which gives the function no name of its own. */
function exportedOnly(javaScript: string, names: readonly string[]): string | undefined {
  const isExported = (name: string): boolean =>
    new RegExp(`\\bexports\\.${name}\\s*=|\\bmodule\\.exports\\s*=\\s*\\{[^]*\\b${name}\\s*[:(]`).test(javaScript);
  const name = names.find(isExported);
  return name && `module.exports.${name}`;
}

function parseEitherKind(javaScript: string): Program | undefined {
  for (const sourceType of ["script", "module"] as const) {
    try {
      return parse(javaScript, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
    } catch {
      // It may be the other kind.
    }
  }
  return undefined;
}

function withoutExport(node: TopLevel): AnyNode {
  return "declaration" in node && node.declaration ? (node.declaration as AnyNode) : node;
}

function declarationsIn(node: AnyNode): [string, AnyNode][] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declarationsIn);
  const isNamed = /^(FunctionDeclaration|ClassDeclaration|VariableDeclarator)$/.test(node.type);
  return isNamed && "id" in node && node.id?.type === "Identifier" ? [[node.id.name, node]] : [];
}

function namesLeadingTo(target: string, declared: ReadonlyMap<string, AnyNode>): Set<string> {
  const uses = [...declared].map(([name, node]) => ({ name, used: descendants(node) }));
  const leading = new Set([target]);
  // A Set's loop also visits what is added to it meanwhile.
  for (const reached of leading) {
    for (const { name, used } of uses) {
      if (used.some((each) => each.type === "Identifier" && each.name === reached)) leading.add(name);
    }
  }
  return leading;
}

/** Such as `main()`, `main().catch(…)` or a function that is called where it is written. */
function callsOwnCode(node: AnyNode, declared: ReadonlyMap<string, AnyNode>): boolean {
  return runNow(node).some(
    (each) =>
      each.type === "CallExpression" &&
      (isFunction(each.callee) || (each.callee.type === "Identifier" && declared.has(each.callee.name))),
  );
}

const isFunction = (node: AnyNode): boolean => /Function/.test(node.type);
const isImport = (node: AnyNode): boolean =>
  node.type === "AwaitExpression" && node.argument.type === "ImportExpression";

function asksOrShutsDown(node: AnyNode): boolean {
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  return (
    callee?.type === "MemberExpression" &&
    callee.property.type === "Identifier" &&
    /^(question|close|exit|pause|destroy|end)$/.test(callee.property.name)
  );
}

/** The nodes that run when this one does: all but the insides of functions. */
function runNow(node: AnyNode): AnyNode[] {
  return isFunction(node) ? [node] : [node, ...childrenOf(node).flatMap(runNow)];
}

function descendants(node: AnyNode): AnyNode[] {
  return [node, ...childrenOf(node).flatMap(descendants)];
}

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof value?.type === "string");
}
