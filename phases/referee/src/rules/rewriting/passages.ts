import type { Text } from "@hilo/grader";
import type { Terms } from "../terms.ts";

/**
 * What a course's lessons and programs say about its rules. The files are written for the usual rules, so the list made
 * with those finds each passage, and the list made with the configured ones has, at the same place, what it becomes.
 * A passage matches across line breaks.
 */
export interface Passages {
  /** Grouped by subject. Each is looked for in every locale. */
  lessons(terms: Terms): Readonly<Record<string, readonly Text[]>>;
  programs(terms: Terms): readonly string[];
  /** Takes the code of dropped phases out of a starter or a solution. */
  prune?(terms: Terms, program: string): string;
}

/** The source of a regular expression with no capturing group, and what to put in place of a match. */
export type Edit = readonly [pattern: string, replace: (found: string) => string];

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export function patternOf(passage: string): string {
  const words = literally(passage).replace(/\s+/g, "\\s+");
  return `${/^\d/.test(passage) ? "(?<!\\d)" : ""}${words}${/\d$/.test(passage) ? "(?!\\d)" : ""}`;
}

/** An edit for each passage that changes. The longest comes first, since it may hold a shorter one. */
export function editsBetween(usual: readonly string[], configured: readonly string[]): Edit[] {
  return usual
    .map((passage, at) => [passage, configured[at] ?? passage] as const)
    .filter(([from, to]) => from !== to)
    .sort(([left], [right]) => right.length - left.length)
    .map(([from, to]) => [patternOf(from), () => to]);
}

/** In one pass, so that no edit mistakes another's result, or an instructor's words, for the course's own. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  if (edits.length === 0) return text;
  const any = new RegExp(edits.map(([pattern]) => `(${pattern})`).join("|"), "g");
  return text.replace(any, (found, ...groups) => {
    const edit = edits[groups.findIndex((group) => group !== undefined)];
    return edit ? edit[1](found) : found;
  });
}
