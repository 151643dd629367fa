import { type Expression, type Node, parseExpressionAt, type SpreadElement, tokenizer, tokTypes } from "acorn";
import { FileError, type Place } from "./file-error.ts";

export type KeyPath = readonly PropertyKey[];

export interface JsonFile<Value = unknown> {
  value: Value;
  /** Where this key is written, or else the nearest key above it. */
  placeOf(path: KeyPath): Place;
}

const deepest = 20;
const tooDeep = `This is nested over ${deepest} deep, which is the limit.`;
const syntax = { ecmaVersion: 2020, locations: true } as const;

/**
 * `JSON.parse` knows no line numbers, so the text is parsed as a JavaScript literal. That also lets in the comments
 * and trailing commas that editors allow in settings. Nothing is run.
 */
export function parseJson(text: string, file: string): JsonFile {
  const lines = new Map<string, number | undefined>();
  const refuse = (node: Node, message: string): never => {
    throw new FileError({ file, line: node.loc?.start.line }, message);
  };

  function read(node: Expression | SpreadElement, path: KeyPath): unknown {
    if (path.length > deepest) refuse(node, tooDeep);
    if (!lines.has(keyOf(path))) lines.set(keyOf(path), node.loc?.start.line);
    if (node.type === "Literal") return node.value;
    if (node.type === "UnaryExpression" && node.operator === "-") return -Number(read(node.argument, path));
    if (node.type === "ArrayExpression") {
      return node.elements.map((item, index) =>
        read(item ?? refuse(node, "Remove the extra comma."), [...path, index]),
      );
    }
    if (node.type !== "ObjectExpression") return refuse(node, "This value is not JSON. Put text in double quotes.");
    const entries = node.properties.map((property) => {
      if (property.type !== "Property") return refuse(property, 'Write each setting as "name": value.');
      const key = property.key.type === "Identifier" ? property.key.name : String(read(property.key, path));
      const first = lines.get(keyOf([...path, key]));
      if (first) refuse(property, `"${key}" is already set on line ${first}. Keep one of the two.`);
      lines.set(keyOf([...path, key]), property.loc?.start.line);
      return [key, read(property.value, [...path, key])];
    });
    return Object.fromEntries(entries);
  }

  const lineOf = (path: KeyPath): number | undefined =>
    lines.get(keyOf(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : undefined);
  return { value: read(parseLiteral(text, file), []), placeOf: (path) => ({ file, line: lineOf(path) }) };
}

const keyOf = (path: KeyPath): string => JSON.stringify(path);

function parseLiteral(text: string, file: string): Expression {
  if (text.trim() === "") throw new FileError({ file, line: 1 }, 'This file is empty. Begin it as { "version": 1 }.');
  try {
    const literal = parseExpressionAt(text, 0, syntax);
    if (tokenizer(text.slice(literal.end), syntax).getToken().type === tokTypes.eof) return literal;
    throw new FileError(
      { file, line: literal.loc?.end.line },
      "The JSON ends here, yet text follows. Check the braces.",
    );
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { pos, loc } = error as SyntaxError & { pos: number; loc: { line: number } };
    const message = /stack space/.test(error.message) ? tooDeep : `This is not valid JSON. ${fixAt(text, pos)}`;
    throw new FileError({ file, line: loc.line }, message);
  }
}

function fixAt(text: string, offset: number): string {
  const rest = text.slice(offset);
  if (rest.trim() === "") return "The file ends too soon: add the closing } or ].";
  if (/^[“”‘’]/.test(rest)) return 'Use straight quotes (") in place of curly ones.';
  if (/^"[^"\n]*"\s*:/.test(rest)) return "Put a comma after the value before this one.";
  if (rest.startsWith("#")) return "Begin a comment with //.";
  return `Check the commas, quotes and brackets at: ${rest.split("\n", 1)[0]?.slice(0, 40)}`;
}
