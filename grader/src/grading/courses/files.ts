import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Phase } from "../../core/course/types.ts";

/** A lesson, program or transcript as it reads under the configuration, or undefined if that leaves it no place. */
export function readCourseFile({ rewrite }: Phase, path: string): Uint8Array | undefined {
  const bytes = readFileSync(path);
  if (!rewrite) return bytes;
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  const rewritten = rewrite(basename(path), text);
  if (rewritten === text) return bytes;
  return rewritten === undefined ? undefined : new TextEncoder().encode(rewritten);
}
