import { once } from "node:events";
import { resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { suggest } from "../../core/text/nearest.ts";
import { printable } from "../../core/text/printable.ts";
import type { CliContext } from "../../grading/context.ts";
import { resolveSettings, type SettingFlags } from "../../grading/settings.ts";
import { browserToolchains } from "../../languages/browser.ts";
import { languageIds, languages } from "../../languages/index.ts";
import { siteFiles } from "../../publish/site/files.ts";
import { serveSite } from "../../publish/site/serve.ts";
import { refuseOtherFolder, writeSite } from "../../publish/site/write.ts";

interface SiteFlags extends SettingFlags {
  languages?: string;
  serve?: boolean;
  port: number;
}

const tell = (news: string): void => void process.stdout.write(printable(`${news}\n`));

export async function run(context: CliContext, [name = "site"]: string[], flags: SiteFlags): Promise<number> {
  const folder = resolve(context.cwd, name);
  refuseOtherFolder(folder, name);
  const offered = flags.languages === undefined ? languageIds : languagesIn(flags.languages);
  const settings = await resolveSettings(context, flags);
  const files = await siteFiles(context, settings, { phase: flags.phase, languages: offered, tell });
  writeSite(folder, files);
  const megabytes = Math.round(files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6);
  tell(`Wrote the site for ${settings.course.id} to ${name} (${files.length} files, ${megabytes} MB).`);
  if (settings.packages) tell("Your packages folder is not in it: a program that imports one gets no mark there.");
  if (!flags.serve) {
    tell("Put that folder on any web host. To see it on this machine first, add --serve.");
    return 0;
  }
  const { url, server } = await serveSite(files, flags.port);
  tell(`Open ${url} in a browser. Ctrl+C stops the server.`);
  await once(server, "close");
  return 0;
}

function languagesIn(list: string): LanguageId[] {
  const chosen = list.split(",").map((word) => {
    const wanted = word.trim().toLowerCase();
    const id = languageIds.find((each) => each === wanted || languages[each].name.toLowerCase() === wanted);
    if (!id) throw new UserError(`--languages has "${word}", which is no language. ${suggest(wanted, languageIds)}`);
    if (!browserToolchains[id])
      throw new UserError(`${languages[id].name} needs the command line, so a site cannot offer it.`);
    return id;
  });
  return [...new Set(chosen)];
}
