import { resolve } from "node:path";
import { readResult } from "../../classroom/out/read-result.ts";
import { mergeShards, type Part } from "../../classroom/shards.ts";
import type { CliContext } from "../../grading/context.ts";
import { checkFormatFits } from "../../reports/formats.ts";
import { deliver, type OutputFlags, prepareOut } from "../grade/deliver.ts";

export async function run(context: CliContext, [first = "", ...others]: string[], flags: OutputFlags): Promise<number> {
  const read = (name: string): Part => ({ name, result: readResult(resolve(context.cwd, name), name) });
  const out = await prepareOut(context, flags);
  const result = await mergeShards([read(first), ...others.map(read)]);
  checkFormatFits(flags.format, result.submissions.length);
  return deliver(context, result, flags, { out, isClass: true });
}
