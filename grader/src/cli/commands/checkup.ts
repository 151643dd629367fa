import { defaultLimits } from "../../core/program/limits.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";
import type { CliContext } from "../../grading/context.ts";
import { chooseLocale } from "../../grading/locale.ts";
import { chooseRuntime } from "../../grading/this-machine.ts";
import { languageIds, languages } from "../../languages/index.ts";
import type { StudentFlags } from "../../learn/coursework.ts";
import { lookOf } from "../../learn/output.ts";
import { tryLanguage } from "../../learn/try-language.ts";
import { page, prose } from "../../reports/terminal/layout.ts";
import type { Tone } from "../../reports/terminal/look.ts";

const say = phrases("checkup", {
  works: (version: string) => `works: ${version}`,
  fails: "does not work yet",
  sandboxed: "Programs run in a sandbox (bubblewrap).",
  unconfined: "Programs run without a sandbox. That is fine for your own; grading a class needs bubblewrap, on Linux.",
  enough: (launcher: string) => `You need only one language. To begin, run: ${launcher} learn`,
});

export async function run(context: CliContext, _args: string[], flags: StudentFlags): Promise<number> {
  const look = lookOf(chooseLocale(flags.locale));
  const line = (text: Text, lead = "", tone?: Tone) => prose(render(text, look.locale), look, { lead, tone });
  const runtime = await chooseRuntime(flags.sandbox ?? "auto", { isClass: false });
  const trials = await Promise.all(
    languageIds.map(async (id) => ({
      name: languages[id].name.padEnd(12),
      trial: await tryLanguage(id, context.courses[0], { limits: defaultLimits, runtime }),
    })),
  );
  const rows = trials.flatMap(({ name, trial }) =>
    trial.works
      ? line(say.works(trial.version), name, "good")
      : [...line(say.fails, name, "bad"), ...line(trial.reason, " ".repeat(name.length))],
  );
  const anyWorks = trials.some(({ trial }) => trial.works);
  const confinement = line(runtime.sandbox === "none" ? say.unconfined : say.sandboxed);
  process.stdout.write(page([rows, confinement, anyWorks ? line(say.enough(context.launcher)) : []]));
  return anyWorks ? 0 : 2;
}
