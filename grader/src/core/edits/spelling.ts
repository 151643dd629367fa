import { distance } from "fastest-levenshtein";
import { enclosing, is } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { edit, put } from "./edit.ts";

export function wordsOf(code: Code): SyntaxNode[] {
  const isWord = (node: SyntaxNode): boolean => node.children.length === 0 && /^[A-Za-z_]\w+$/.test(node.text);
  return code.nodes.filter(
    (node) =>
      isWord(node) &&
      !is(node.parent, "string") &&
      !is(node, "string") &&
      !(enclosing(node, "string") && !node.type.includes("identifier")),
  );
}

/** Spells a word as the language, or the rest of the program, does. */
export function* respelled(code: Code, word: SyntaxNode, known: Iterable<string>, likelihood: number): Iterable<Edit> {
  const gap = (other: string): number => {
    const [one, two] = [word.text.toLowerCase(), other.toLowerCase()];
    return [...one].sort().join() === [...two].sort().join() ? Math.min(1, distance(one, two)) : distance(one, two);
  };
  const near = [...new Set(known)].filter(
    (other) => other !== word.text && gap(other) <= (word.text.length > 5 ? 2 : 1),
  );
  for (const other of near) yield edit(code, "spelling", likelihood - gap(other) / 2, put(word, other));
}

/** In a script, a misspelled name is found only when its line runs, or never. It stands in the program just once. */
export function* misspellings(code: Code, likelihood: number): Iterable<Edit> {
  const words = wordsOf(code);
  const { vocabulary } = code.syntax;
  const counts = countsOf(words);
  const names = words.filter(({ type }) => type.includes("identifier"));
  for (const word of names.filter(
    ({ text }) => counts.get(text) === 1 && text.length > 2 && !vocabulary.includes(text),
  )) {
    yield* respelled(code, word, [...vocabulary, ...names.map(({ text }) => text)], likelihood);
  }
}

function countsOf(words: readonly SyntaxNode[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of words) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}
