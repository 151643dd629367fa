import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { resultSchema } from "../../core/result/schema.ts";
import type { Result } from "../../core/result/types.ts";
import { messageOf } from "../message-of.ts";

/** A result's JSON, or the `--out` folder that holds it. `name` is the path as it was typed. */
export function readResult(path: string, name: string): Result {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is no file "${name}".`);
  try {
    const bytes = readFileSync(stats.isDirectory() ? join(path, "results.json") : path);
    const result = JSON.parse(new TextDecoder().decode(bytes));
    // The parsed copy has its keys in another order, so only its verdict is used.
    const [issue] = resultSchema.safeParse(result).error?.issues ?? [];
    if (issue) throw new Error(`${issue.path.join(".")}: ${issue.message}`);
    return result;
  } catch (error) {
    throw new UserError(`${name} is not a result of hilo grade --format json (${messageOf(error)}).`);
  }
}
