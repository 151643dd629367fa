import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import * as z from "zod";
import { locales } from "../../core/text/locales.ts";
import { readJsonFile, version } from "../../grading/config/shapes.ts";
import { recordName } from "./names.ts";

const text = z.string().optional();
const flag = z.boolean().optional();

const recordSchema = z.object({
  version,
  /** Where the command was typed, from the `--out` folder. The other paths are as they were typed. */
  from: z.string(),
  /** What was graded. A merge has none. */
  path: text,
  assignment: z.object({ course: z.string(), phases: z.array(z.string()) }),
  flags: z.object({
    course: text,
    phase: text,
    seed: z.number().optional(),
    strict: flag,
    locale: z.enum(locales).optional(),
    config: text,
    lines: flag,
    single: flag,
    class: flag,
    sandbox: z.enum(["auto", "require", "off"]).optional(),
    roster: text,
    overrides: text,
    outOf: z.number().optional(),
    due: text,
    column: text,
    worksheet: text,
  }),
});

/** How a set was made, so that a review can keep its files up to date and grade one student again. */
export type RunRecord = z.infer<typeof recordSchema>;

export function recordText(out: string, cwd: string, run: Omit<RunRecord, "version" | "from">): string {
  return `${JSON.stringify(recordSchema.parse({ version: 1, from: relative(out, cwd), ...run }), null, 2)}\n`;
}

/** `from` comes back absolute. */
export function readRecord(out: string): RunRecord | undefined {
  const path = join(out, recordName);
  const record = existsSync(path) ? readJsonFile(path, recordSchema).value : undefined;
  return record && { ...record, from: resolve(out, record.from) };
}
