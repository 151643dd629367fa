import { resolve } from "node:path";
import { Command } from "commander";
import { openSubmission } from "../../classroom/open-submission.ts";
import type { Course } from "../../core/course/types.ts";
import type { CliContext } from "../../grading/context.ts";
import { readWork } from "../../learn/assess.ts";
import { openCoursework, positionOf, type StudentFlags } from "../../learn/coursework.ts";
import { withKeyboard } from "../../learn/keyboard.ts";
import { type PlayValues, playOnce } from "../../learn/play.ts";
import type { CommandEntry } from "../command-entry.ts";
import { option } from "../options.ts";

export async function run(
  context: CliContext,
  args: string[],
  flags: StudentFlags & { help?: boolean },
  entry: CommandEntry,
): Promise<number> {
  // A replay command that names a path leaves out only the default course, never a remembered one.
  const named = args.find((arg, at) => !arg.startsWith("--") && !/^--[^=]+$/.test(args[at - 1] ?? ""));
  const coursework = await openCoursework(context, flags, named);
  const { course } = coursework.options;
  const { path, values } = readArguments(entry, course, flags.help ? ["--help"] : args);
  const submission =
    path === undefined
      ? await readWork(coursework, positionOf(coursework))
      : await openSubmission(resolve(context.cwd, path), course.file);
  return (await withKeyboard((keyboard) => playOnce(coursework, submission, values, keyboard))) ? 0 : 1;
}

/** Which options there are is known only once the course is. */
function readArguments(
  entry: CommandEntry,
  course: Course,
  args: readonly string[],
): { path?: string; values: PlayValues } {
  const command = new Command("hilo play").argument("[path]").description(entry.summary).exitOverride();
  const own = (course.play?.options ?? []).map(({ name, value, description }) => ({
    name,
    option: option(`--${name} <${value}>`, description),
  }));
  for (const added of own) command.addOption(added.option);
  for (const shared of entry.options) if (shared.long !== "--help") command.addOption(shared);
  command.parse(args, { from: "user" });
  const given = own.map(({ name, option }) => [name, command.getOptionValue(option.attributeName())]);
  return { path: command.args[0], values: Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}
