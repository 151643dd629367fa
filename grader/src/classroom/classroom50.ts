import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "../core/result/types.ts";
import { renderReleaseBody } from "../reports/classroom50.ts";
import { commitsOf, isClone } from "./files/clone.ts";

export async function commitDateOf(checkout: string): Promise<string | undefined> {
  return isClone(checkout) ? (await commitsOf(checkout).catch(() => []))[0]?.time : undefined;
}

/** Classroom 50 runs the grader in the student's checkout, where that name may be a link of theirs. */
export function writeReleaseBody(checkout: string, result: Result): void {
  const path = join(checkout, "release-body.md");
  rmSync(path, { force: true });
  writeFileSync(path, renderReleaseBody(result), { flag: "wx" });
}
