import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gradeUpload } from "../../classroom/gradescope/grade-upload.ts";
import { UserError } from "../../core/errors.ts";
import { sum } from "../../core/result/summary.ts";
import { printable } from "../../core/text/printable.ts";
import type { CliContext } from "../../grading/context.ts";
import { resolveSettings, type SettingFlags, type Settings } from "../../grading/settings.ts";
import { autograderZip, isAutograder } from "../../publish/gradescope/autograder.ts";

interface Flags extends SettingFlags {
  /** How `run_autograder` calls back: the argument is then the student's upload. */
  grade?: boolean;
}

export async function run(context: CliContext, [name = ""]: string[], flags: Flags): Promise<number> {
  const path = resolve(context.cwd, name);
  const settings = await resolveSettings(context, flags);
  if (flags.grade) {
    process.stdout.write(await gradeUpload(path, settings));
    return 0;
  }
  // `gradescope submissions.zip` is an easy slip, and must not destroy the class's work.
  if (!/\.zip$/i.test(name)) throw new UserError("Name the zip to write, such as autograder.zip.");
  if (existsSync(path) && !isAutograder(readFileSync(path))) {
    throw new UserError(`${name} already exists and is not an autograder that hilo wrote. Name a new file.`);
  }
  const zip = await autograderZip(context, settings, flags.phase);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zip);
  const lines = [
    `Wrote ${name}, which grades ${settings.course.id}: ${settings.phases.map(({ id }) => id).join(", ")}.`,
    `Upload it under Configure Autograder, and set the assignment's autograder points to ${requiredPoints(settings)}.`,
    ...(settings.packages ? ["Your packages folder is not in it, so a program that needs one gets no score."] : []),
  ];
  process.stdout.write(printable(`${lines.join("\n")}\n`));
  return 0;
}

function requiredPoints({ phases, points }: Settings): number {
  return sum(
    phases.flatMap(({ optional, checks }) => (optional ? [] : checks.map((one) => points[one.id] ?? one.points))),
  );
}
