import type * as TreeSitter from "web-tree-sitter";
import type { Parse, ParsedNode } from "./parsed.ts";

export const parserFile = "web-tree-sitter/web-tree-sitter.wasm";

/** Steps, unlike time, are the same on every run. */
const MOST_STEPS = 2000;
const MOST_DEPTH = 1000;

/** `locate` gives the path or address of a `.wasm` file of a package. Nothing is loaded until a text is parsed. */
export function parserFrom(load: () => Promise<typeof TreeSitter>, locate: (file: string) => string): Parse {
  let library: Promise<typeof TreeSitter> | undefined;
  const parsers = new Map<string, Promise<TreeSitter.Parser>>();
  const start = async () => {
    const loaded = await load();
    await loaded.Parser.init({ locateFile: () => locate(parserFile) });
    return loaded;
  };
  const parserFor = async (grammar: string) => {
    library ??= start();
    const { Parser, Language } = await library;
    return new Parser().setLanguage(await Language.load(locate(grammar)));
  };
  return async (text, grammar) => {
    const loading = parsers.get(grammar) ?? parserFor(grammar);
    parsers.set(grammar, loading);
    const parser = await loading;
    let steps = 0;
    const tree = parser.parse(text, null, { progressCallback: () => ++steps > MOST_STEPS });
    if (!tree) return void parser.reset();
    const cursor = tree.walk();
    const root = copy(cursor, 0);
    cursor.delete();
    tree.delete();
    return root;
  };
}

function copy(cursor: TreeSitter.TreeCursor, depth: number): ParsedNode | undefined {
  if (depth > MOST_DEPTH) return undefined;
  const node: ParsedNode = {
    type: cursor.nodeType,
    field: cursor.currentFieldName ?? undefined,
    isNamed: cursor.nodeIsNamed,
    isMissing: cursor.nodeIsMissing,
    start: cursor.startIndex,
    end: cursor.endIndex,
    line: cursor.startPosition.row + 1,
    children: [],
  };
  if (!cursor.gotoFirstChild()) return node;
  do {
    const child = copy(cursor, depth + 1);
    if (!child) return undefined;
    node.children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
