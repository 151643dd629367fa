import { existsSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { maximumOf } from "../../classroom/overrides/scheme.ts";
import { type Plan, planRun, type RunFlags } from "../../classroom/plan.ts";
import { runPlan, shareOf } from "../../classroom/run.ts";
import { render } from "../../core/text/catalogue.ts";
import type { CliContext } from "../../grading/context.ts";
import { chooseLocale } from "../../grading/locale.ts";
import { isWorkFolder, rememberedCourse } from "../../learn/work-folder.ts";
import { checkFormatFits } from "../../reports/formats.ts";
import { defaultPath } from "../grade/default-path.ts";
import { deliver, type OutputFlags, prepareOut } from "../grade/deliver.ts";
import { progressBar, tell } from "../grade/stderr.ts";

export async function run(context: CliContext, [typed]: string[], flags: RunFlags & OutputFlags): Promise<number> {
  const plan = await (typed === undefined ? planDefault(context, flags) : planRun(context, typed, flags, tell));
  try {
    const { isClass } = plan;
    checkFormatFits(flags.format, shareOf(plan).length);
    const out = await prepareOut(context, flags, flags.outOf ?? maximumOf(plan.scheme));
    const result = await runPlan(plan, { warn: tell, progress: isClass ? progressBar() : undefined });
    const folder = isClass ? undefined : folderOf(plan);
    const path = typed ?? (relative(context.cwd, plan.path) || ".");
    return await deliver(context, result, { ...flags, ...plan.flags }, { out, isClass, folder, path });
  } finally {
    plan.close();
  }
}

async function planDefault(context: CliContext, flags: RunFlags): Promise<Plan> {
  const { typed, isWork, notice } = defaultPath(context);
  tell(render(notice, chooseLocale(flags.locale)));
  const path = resolve(context.cwd, typed);
  if (!isWork || flags.class) return planRun(context, typed, flags, tell);
  if (!isWorkFolder(path)) return planRun(context, typed, { ...flags, single: true }, tell);
  const course = flags.course ?? rememberedCourse(path);
  return { ...(await planRun(context, typed, { ...flags, course, single: true }, tell)), location: undefined };
}

function folderOf({ context, path }: Plan): string {
  const folder = existsSync(path) && statSync(path).isDirectory() ? path : dirname(path);
  return relative(process.env.GITHUB_WORKSPACE ?? context.cwd, folder).replaceAll(sep, "/");
}
