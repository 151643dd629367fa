import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "../../classroom/message-of.ts";
import { mergeShards, type Part } from "../../classroom/shards.ts";
import { UserError } from "../../core/errors.ts";
import { resultSchema } from "../../core/result/schema.ts";
import type { CliContext } from "../../grading/context.ts";
import { checkFormatFits } from "../../reports/formats.ts";
import { deliver, type OutputFlags, prepareOut } from "../grade/deliver.ts";

export async function run(context: CliContext, [first = "", ...others]: string[], flags: OutputFlags): Promise<number> {
  const read = (name: string): Part => readPart(resolve(context.cwd, name), name);
  const out = await prepareOut(context, flags);
  const result = await mergeShards([read(first), ...others.map(read)]);
  checkFormatFits(flags.format, result.submissions.length);
  return deliver(context, result, flags, { out, isClass: true });
}

/** A shard's JSON, or the `--out` folder that holds it. */
function readPart(path: string, name: string): Part {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is no file "${name}".`);
  try {
    const bytes = readFileSync(stats.isDirectory() ? join(path, "results.json") : path);
    const result = JSON.parse(new TextDecoder().decode(bytes));
    // The parsed copy has its keys in another order, so only its verdict is used.
    const [issue] = resultSchema.safeParse(result).error?.issues ?? [];
    if (issue) throw new Error(`${issue.path.join(".")}: ${issue.message}`);
    return { name, result };
  } catch (error) {
    throw new UserError(`${name} is not a result of hilo grade --format json (${messageOf(error)}).`);
  }
}
