import { evaluate, parse, tokenize, type ValueNode } from "@humanwhocodes/momoa";
import { FileError, type Place } from "./file-error.ts";

export type KeyPath = readonly PropertyKey[];

export interface JsonFile<Value = unknown> {
  value: Value;
  /** Where this key is written, or else the nearest key above it. */
  placeOf(path: KeyPath): Place;
}

const deepest = 20;
const tooDeep = `This is nested over ${deepest} deep, which is the limit.`;

/** Reads it as JSON5, which lets in the comments and trailing commas that editors allow, and keeps each key's line. */
export function parseJson(text: string, file: string): JsonFile {
  const lines = new Map<string, number>();

  function read(node: ValueNode, path: KeyPath): unknown {
    const { line } = node.loc.start;
    if (path.length > deepest) throw new FileError({ file, line }, tooDeep);
    if (!lines.has(keyOf(path))) lines.set(keyOf(path), line);
    if (node.type === "Array") return node.elements.map(({ value }, index) => read(value, [...path, index]));
    if (node.type !== "Object") return evaluate(node);
    const entries = node.members.map(({ name, value, loc: { start } }) => {
      const key = name.type === "Identifier" ? name.name : name.value;
      const first = lines.get(keyOf([...path, key]));
      if (first)
        throw new FileError(
          { file, line: start.line },
          `"${key}" is already set on line ${first}. Keep one of the two.`,
        );
      lines.set(keyOf([...path, key]), start.line);
      return [key, read(value, [...path, key])];
    });
    return Object.fromEntries(entries);
  }

  const lineOf = (path: KeyPath): number | undefined =>
    lines.get(keyOf(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : undefined);
  return { value: read(treeOf(withPlainNumbers(text), file), []), placeOf: (path) => ({ file, line: lineOf(path) }) };
}

const keyOf = (path: KeyPath): string => JSON.stringify(path);

/** Version 1 files may have a bare number as a key, or zeros in front of a value. JSON5 allows neither. */
function withPlainNumbers(text: string): string {
  const token = /(["'])(?:\\.|(?!\1).)*\1?|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|([\p{L}\p{N}_$.]+)(?=(\s*:)?)/gsu;
  return text.replace(token, (whole, _quote, word = "", colon) => {
    if (!/^\d+(?:\.\d+)?$/.test(word)) return whole;
    return colon ? `"${word}"` : word.replace(/^0+(?=\d)/, "");
  });
}

function treeOf(text: string, file: string): ValueNode {
  if (text.trim() === "") throw new FileError({ file, line: 1 }, 'This file is empty. Begin it as { "version": 1 }.');
  try {
    return parse(text, { mode: "json5" }).body;
  } catch (error) {
    if (error instanceof RangeError) throw new FileError({ file, line: 1 }, tooDeep);
    const { line, offset = text.length } = error as { line?: number; offset?: number };
    throw new FileError({ file, line }, faultAt(text, offset));
  }
}

function faultAt(text: string, offset: number): string {
  const [before, rest] = [text.slice(0, offset).trimEnd(), text.slice(offset)];
  if (before.endsWith(":") && /^\p{L}/u.test(rest)) return "This value is not JSON. Put text in double quotes.";
  if (/[}\]]/.test(before) && openBrackets(before) === 0)
    return "The JSON ends here, yet text follows. Check the braces.";
  return `This is not valid JSON. ${fixAt(rest, openBrackets(text) ?? 0)}`;
}

function fixAt(rest: string, unclosed: number): string {
  if (/^[“”‘’]/.test(rest)) return 'Use straight quotes (") in place of curly ones.';
  if (/^"[^"\n]*"\s*:/.test(rest)) return "Put a comma after the value before this one.";
  if (rest.startsWith("#")) return "Begin a comment with //.";
  if (unclosed > 0 || rest.trim() === "") return "The file ends too soon: add the closing } or ].";
  if (/^[\r\n]/.test(rest)) return 'End the text on this line with a quote (").';
  if (rest.startsWith(",")) return "Remove the extra comma.";
  return `Check the commas, quotes and brackets at: ${rest.split("\n", 1)[0]?.slice(0, 40)}`;
}

/** Undefined for text that cannot even be split into tokens. */
function openBrackets(text: string): number | undefined {
  try {
    const types = tokenize(text, { mode: "json5" }).map(({ type }) => type);
    return types.filter((type) => /^LBra/.test(type)).length - types.filter((type) => /^RBra/.test(type)).length;
  } catch {
    return undefined;
  }
}
