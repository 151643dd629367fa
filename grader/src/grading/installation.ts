import { readFileSync } from "node:fs";
import { join } from "node:path";

export const handoutName = "hilo-handout";

/** Whether this copy of hilo is one that an instructor gave out, which has no solutions and may lack starters. */
export function isHandout(root: string): boolean {
  return readPackage(root).name === handoutName;
}

export function readPackage(root: string): Record<string, unknown> {
  return JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
}
