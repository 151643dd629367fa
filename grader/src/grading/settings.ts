import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { GradeOptions } from "../core/course/grade-options.ts";
import { selectPhases } from "../core/course/select-phases.ts";
import { defaultLimits } from "../core/program/limits.ts";
import type { Locale } from "../core/text/catalogue.ts";
import { printableLine } from "../core/text/printable.ts";
import { type ChosenCourse, chooseCourse } from "./choose-course.ts";
import { describePlace } from "./config/file-error.ts";
import { findConfig } from "./config/find.ts";
import type { ConfigFile } from "./config/read.ts";
import type { CliContext } from "./context.ts";
import { asInstalled } from "./courses/rewritten.ts";
import { chooseLocale } from "./locale.ts";

export interface SettingFlags {
  course?: string;
  phase?: string;
  seed?: number;
  strict?: boolean;
  locale?: Locale;
  config?: string;
}

export interface Settings extends Omit<GradeOptions, "runtime">, Pick<ChosenCourse, "outside"> {
  /** The configuration file's settings, where one was used. */
  config?: Record<string, unknown>;
}

/** Flags come first, then the configuration file, then the defaults. `graded` is the path that is being graded. */
export async function resolveSettings(context: CliContext, flags: SettingFlags, graded?: string): Promise<Settings> {
  const found = await openConfig(context.cwd, flags.config, graded);
  const fallback = context.courses[0].id;
  const chosen = await chooseCourse(
    context,
    flags.course ?? found?.value.course ?? fallback,
    found && flags.course === undefined ? { folder: found.folder, place: found.placeOf(["course"]) } : undefined,
  );
  const { name, outside } = chosen;
  const isForAnother = found !== undefined && namesAnotherCourse(found, chosen);
  const fitting = isForAnother ? undefined : found;
  const config = found && (isForAnother ? withoutCourseSettings(found) : found.value);
  const configured = fitting?.configure(chosen.course) ?? chosen.course;
  const course = outside ? configured : asInstalled(context.root, configured, fitting?.value ?? {});
  return {
    course,
    courseArgument: name === fallback && !isForAnother ? undefined : name,
    outside,
    phases: fitting && flags.phase === undefined ? fitting.phasesFor(course) : selectPhases(course, flags.phase),
    seed: flags.seed ?? config?.seed ?? 1,
    strict: flags.strict ?? false,
    locale: chooseLocale(flags.locale),
    points: fitting?.pointsFor(chosen.course) ?? {},
    limits: { ...defaultLimits, ...config?.limits },
    packages: found?.packages,
    launcher: context.launcher,
    config,
  };
}

export async function openConfig(cwd: string, named?: string, graded?: string): Promise<ConfigFile | undefined> {
  const { file, ignored } = findConfig(cwd, named, graded);
  if (ignored) note(ignored, "Ignored, as it is inside what is being graded. If it is yours, name it with --config.");
  return file === undefined ? undefined : (await import("./config/read.ts")).readConfig(file);
}

function namesAnotherCourse({ value, folder }: ConfigFile, { course, outside }: ChosenCourse): boolean {
  if (value.course === undefined) return false;
  if (!outside) return value.course !== course.id;
  return realpathOf(resolve(folder, value.course)) !== realpathOf(outside.folder);
}

const realpathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** Points, phases, rules and wording mean something only in the course that the file names. */
function withoutCourseSettings({ value, placeOf }: ConfigFile): ConfigFile["value"] {
  const { course, phase, points, rules, wording, without, ...rest } = value;
  if (phase ?? points)
    note(placeOf([]).file, `Its points and phase are for the course ${course}, so they are not used.`);
  if (rules ?? wording ?? without)
    note(placeOf([]).file, `Its rules, wording and without are for the course ${course}, so they are not used.`);
  return rest;
}

function note(file: string, message: string): void {
  process.stderr.write(`${printableLine(`${describePlace({ file })}: ${message}`)}\n`);
}
