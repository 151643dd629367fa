import { join, relative, resolve } from "node:path";
import { importCourse } from "../../authoring/import/import.ts";
import { proveCourse } from "../../authoring/prove.ts";
import { createCourse } from "../../authoring/simple/create.ts";
import { recordCourse } from "../../authoring/simple/record.ts";
import { listsAreRecorded } from "../../authoring/simple/up-to-date.ts";
import { describeMutation } from "../../authoring/strength/describe.ts";
import { strengthOfFull, strengthOfSimple } from "../../authoring/strength/strength.ts";
import { UserError } from "../../core/errors.ts";
import { defaultLimits } from "../../core/program/limits.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { commandLine } from "../../core/text/command-line.ts";
import { printable } from "../../core/text/printable.ts";
import type { CliContext } from "../../grading/context.ts";
import { courseFileIn } from "../../grading/courses/load.ts";
import { openConfig, resolveSettings } from "../../grading/settings.ts";
import { chooseRuntime, thisMachine } from "../../grading/this-machine.ts";

interface Flags {
  language: LanguageId;
  phase?: string;
  config?: string;
  mutants?: number;
}

const usualMutants = 40;

export async function run(context: CliContext, [action, target, other]: string[], flags: Flags): Promise<number> {
  if (action === "import" && target !== undefined && other !== undefined) return bringIn(context, target, other);
  if (other !== undefined) throw new UserError(`Only "author import" takes two folders.`);
  if (action === "new" && target !== undefined) return create(context, target, flags);
  if (action === "record") return record(context, target ?? ".", flags);
  if (action === "check") return check(context, target ?? ".", flags);
  throw new UserError(
    `Use "${context.launcher} author" with "import FOLDER COURSE", "new FOLDER", "record [FOLDER]" or "check [COURSE]".`,
  );
}

function bringIn({ cwd, launcher }: CliContext, from: string, folder: string): number {
  const { checks, leftOut } = importCourse(resolve(cwd, from), resolve(cwd, folder));
  const names = [...checks.slice(0, 8), ...(checks.length > 8 ? ["…"] : [])].join(", ");
  print(
    `Made the course ${folder}, with ${checks.length} ${checks.length === 1 ? "check" : "checks"}: ${names}`,
    ...leftOut.map((reason) => `Left out ${reason}.`),
    `Put the task in ${join(folder, "README.md")}, then grade with: ${launcher} grade SUBMISSIONS ${commandLine(["--course", folder])}`,
  );
  return 0;
}

function create({ cwd, launcher }: CliContext, folder: string, { language }: Flags): number {
  const files = createCourse(resolve(cwd, folder), language);
  print(
    "Made a small sample assignment:",
    ...files.map((file) => `  ${join(folder, file)}`),
    `Make it your own, then run: ${launcher} ${commandLine(["author", "record", folder])}`,
  );
  return 0;
}

async function record({ cwd, launcher }: CliContext, target: string, flags: Flags): Promise<number> {
  const folder = resolve(cwd, target);
  if (!isSimple(folder)) throw new UserError("Only a course with a course.json is recorded; this one is code.");
  const config = await openConfig(cwd, flags.config);
  const limits = { ...defaultLimits, ...config?.value.limits };
  const options = { limits, runtime: thisMachine(), packages: config?.packages };
  const { reference, written, kept, replaced, notes } = await recordCourse(folder, options);
  print(
    `Played ${relative(cwd, reference)}. Transcripts in ${join(target, "transcripts")}: ${written.length} written, ${kept.length} unchanged.`,
    ...(replaced.length > 0 ? [`The ${replaced.length} that no longer fit are in its folder "replaced".`] : []),
    ...notes.map((note) => `Note: ${note}`),
    `Read them, then run: ${launcher} ${commandLine(["author", "check", target])}`,
  );
  return 0;
}

async function check(context: CliContext, course: string, flags: Flags): Promise<number> {
  const settings = await resolveSettings(context, { course, config: flags.config, locale: "en" });
  const folder = settings.outside?.folder;
  const simple = folder && isSimple(folder) ? folder : undefined;
  const claims = [
    ...(simple ? [listsAreRecorded(simple)] : []),
    ...(await proveCourse(
      settings.course,
      { ...settings, runtime: thisMachine(), needsSolution: !simple },
      flags.phase,
    )),
  ];
  for (const { claim, holds, detail } of claims) {
    print(`${holds ? "ok    " : "FAILED"}  ${claim}`, ...(detail?.split("\n").map((line) => `        ${line}`) ?? []));
  }
  const failed = claims.filter(({ holds }) => !holds).length;
  print(
    "",
    failed > 0 ? `Not proven: ${failed} of ${claims.length} claims failed.` : `All ${claims.length} claims hold.`,
  );
  if (failed > 0) return 1;

  const count = flags.mutants ?? (folder && !flags.phase ? usualMutants : 0);
  // A changed copy may write where the reference never would.
  const runtime = count > 0 ? await chooseRuntime("auto", { isClass: false }) : thisMachine();
  const options = { ...settings, runtime, count };
  const { mutation, notes } = await (simple
    ? strengthOfSimple(simple, settings.course, options)
    : strengthOfFull(settings.course, options));
  if (mutation) print("", ...describeMutation(mutation));
  if (notes.length > 0) print("", ...notes.map((note) => `Note: ${note}`));
  return 0;
}

const isSimple = (folder: string): boolean => courseFileIn(folder).endsWith(".json");

function print(...lines: string[]): void {
  process.stdout.write(`${printable(lines.join("\n"))}\n`);
}
