import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { parserFile, wasmPath } from "../../runtime/native/grammars.ts";

export interface Token {
  kind: string;
  line: number;
}

/** A text that makes the parser work harder than this is not compared. Steps, unlike time, are the same on every run. */
const parserSteps = 2000;
const takenWhole = /^(?:(?:raw_|template_|concatenated_)?string(?:_literal)?|char_literal|regex)$/;
// A formatter adds and drops these freely.
const ignored = /^(?:comment|line_continuation|[;{}])$/;

let started: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/** What is left of a program without its comments, layout, names and literal values. */
export async function tokensOf(text: string, grammar: string): Promise<Token[]> {
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const parser = await loading;
  let steps = 0;
  const tree = parser.parse(text, null, { progressCallback: () => ++steps > parserSteps });
  if (!tree) {
    parser.reset();
    return [];
  }
  const cursor = tree.walk();
  const tokens = leavesOf(cursor);
  cursor.delete();
  tree.delete();
  return tokens;
}

async function loadParser(grammar: string): Promise<Parser> {
  started ??= Parser.init({ locateFile: () => wasmPath(parserFile) });
  await started;
  return new Parser().setLanguage(await Language.load(wasmPath(grammar)));
}

function leavesOf(cursor: TreeCursor): Token[] {
  const tokens: Token[] = [];
  for (;;) {
    const type = cursor.nodeType;
    const isText = takenWhole.test(type);
    if (!isText && cursor.gotoFirstChild()) continue;
    const kind = isText ? "text" : type.endsWith("identifier") ? "name" : type;
    if (!ignored.test(type)) tokens.push({ kind, line: cursor.startPosition.row + 1 });
    while (!cursor.gotoNextSibling()) if (!cursor.gotoParent()) return tokens;
  }
}
