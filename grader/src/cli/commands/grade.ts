import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import pLimit from "p-limit";
import { UserError } from "../../errors.ts";
import { gradeSubmission } from "../../grade-submission.ts";
import type { Format } from "../../reports/formats.ts";
import { renderResult } from "../../reports/index.ts";
import { passed, resultHeader } from "../../result/summary.ts";
import { chooseSandbox } from "../../runner/sandbox/choose.ts";
import { entryPoints, isCourseFile } from "../../submission/entry-points.ts";
import { isLitter, readSubmission } from "../../submission/read.ts";
import type { CliContext } from "../context.ts";
import { resolveSettings, type SettingFlags } from "../settings.ts";

interface Flags extends SettingFlags {
  format: Format;
  sandbox: "auto" | "require" | "off";
  jobs?: number;
}

export async function run(context: CliContext, [typed]: string[], flags: Flags): Promise<number> {
  const settings = await resolveSettings(context, flags);
  const bundled = join(context.root, "examples/class");
  const usual = ["submissions", "work"].map((name) => join(context.cwd, name)).find(existsSync);
  const path = typed === undefined ? (usual ?? bundled) : resolve(context.cwd, typed);
  if (!existsSync(path)) throw new UserError(`There is no file or folder "${typed ?? path}".`);
  const isClass = statSync(path).isDirectory() && !(await isOneSubmission(path, settings.course.file));
  const sandbox = await chooseSandbox(flags.sandbox, { isClass: isClass && path !== bundled });
  const options = { ...settings, sandbox };
  const names = isClass ? readdirSync(path).filter((name) => !isLitter(name)) : [""];
  const submissions = await pLimit(flags.jobs ?? availableParallelism()).map(names.sort(), async (name) => {
    const own = join(path, name);
    const location = relative(context.cwd, own) || ".";
    return gradeSubmission({ id: basename(own), files: await readSubmission(own), location }, options);
  });
  const view = { colour: process.stdout.isTTY === true, width: process.stdout.columns ?? 80, env: process.env };
  process.stdout.write(await renderResult(flags.format, { ...resultHeader(options), submissions }, view));
  if (submissions.some(({ score }) => score === null)) return 2;
  return isClass || submissions.every(passed) ? 0 : 1;
}

async function isOneSubmission(folder: string, courseFile: string): Promise<boolean> {
  const files = await readSubmission(folder);
  const atTop = files.some(({ path }) => /^(work\/)?[^/]+$/.test(path) && isCourseFile(path, courseFile));
  return atTop || entryPoints(files).length <= 1;
}
