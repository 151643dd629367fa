import { WinnowFilter } from "@dodona/dolos-core";
import type { SourceFile } from "../../core/result/types.ts";
import { tokensOf } from "./tokens.ts";

export interface Place {
  file: string;
  lines: [number, number];
}

/** About three lines of a beginner's code. */
const tokensPerPrint = 18;
const charactersCompared = 40_000;

/**
 * Hashes of short runs of tokens, each with the first place where it stands.
 * At least one is kept of every `window` runs, so a window of 1 keeps them all.
 */
export async function fingerprintsOf(
  sources: readonly SourceFile[],
  grammar: string,
  window = 4,
): Promise<Map<number, Place>> {
  const prints = new Map<number, Place>();
  let room = charactersCompared;
  for (const { path, text } of sources) {
    if (room <= 0) break;
    const tokens = await tokensOf(text.slice(0, room), grammar);
    room -= text.length;
    const found = new WinnowFilter(tokensPerPrint, window).fingerprints(tokens.map(({ kind }) => kind));
    for (const { hash, start, stop } of found) {
      if (!prints.has(hash))
        prints.set(hash, { file: path, lines: [tokens[start]?.line ?? 1, tokens[stop]?.line ?? 1] });
    }
  }
  return prints;
}
