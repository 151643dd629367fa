import fs from "node:fs";
import { mark } from "./channel.ts";

const MOST_BYTES = 1_000_000;
const PIECE_BYTES = 50_000;

/** Sends the files that the grader asked to see after a game. */
export function sendFiles(names: readonly string[]): void {
  for (const [index, name] of names.entries()) {
    const contents = contentsOf(name);
    for (let at = 0; contents && at < (contents.length || 1); at += PIECE_BYTES) {
      mark(`file ${index} ${Buffer.from(contents.subarray(at, at + PIECE_BYTES)).toString("hex")}`);
    }
  }
}

function contentsOf(name: string): Uint8Array | undefined {
  try {
    return fs.statSync(name).isFile() ? fs.readFileSync(name).subarray(0, MOST_BYTES + 1) : undefined;
  } catch {
    return undefined;
  }
}
