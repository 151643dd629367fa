import { readdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import { printable } from "../../core/text/printable.ts";
import type { CliContext } from "../../grading/context.ts";
import { resolveSettings, type SettingFlags } from "../../grading/settings.ts";
import { ciFiles } from "../../publish/handout/ci-files.ts";
import { courseFiles } from "../../publish/handout/course-files.ts";
import { packageManager } from "../../publish/handout/manifest.ts";
import { projectFiles } from "../../publish/handout/project-files.ts";
import { configuredRuntimeFiles, textFile } from "../../publish/handout/runtime-files.ts";
import { writeFiles } from "../../publish/handout/write.ts";
import { publishingFiles } from "../../publish/site/publishing.ts";

export async function run(
  context: CliContext,
  [name = ""]: string[],
  flags: SettingFlags & { withStarters?: boolean; withSite?: boolean },
): Promise<number> {
  const folder = resolve(context.cwd, name);
  if (!isFree(folder)) throw new UserError(`${name} already exists and is not an empty folder. Name a new one.`);
  const settings = await resolveSettings(context, flags);
  const choices = { phase: flags.phase, withStarters: flags.withStarters ?? false };
  const files = [
    ...configuredRuntimeFiles(context, settings, choices),
    ...(await courseFiles(settings, choices)),
    ...projectFiles(context.root, settings.course, flags.withSite ? ["site"] : []),
    ...(flags.withSite ? publishingFiles(context.root) : []),
    ...ciFiles({ phase: flags.phase }).map(({ path, text }) => textFile(path, text)),
  ];
  writeFiles(folder, files);
  const lines = [
    `Wrote the handout for ${settings.course.id} to ${name} (${files.length} files).`,
    `Its CI files and its submit command grade: ${settings.phases.map(({ id }) => id).join(", ")}.`,
    ...(choices.withStarters ? ["It holds the catch-up starters, and each gives away the phases before it."] : []),
    ...(settings.packages ? ["Your packages folder is not in it: students must install those themselves."] : []),
    ...(flags.withSite ? ['On GitHub, set Pages to "GitHub Actions" and run the workflow "Publish the site".'] : []),
    `In that folder, a student begins with: npx --yes ${packageManager} learn`,
  ];
  process.stdout.write(printable(`${lines.join("\n")}\n`));
  return 0;
}

/** A repository that has just been made or cloned holds only `.git`. */
function isFree(folder: string): boolean {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && readdirSync(folder).every((name) => name === ".git"));
}
