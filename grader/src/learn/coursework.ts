import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { GradeOptions } from "../core/course/grade-options.ts";
import type { Phase } from "../core/course/types.ts";
import { UserError } from "../core/errors.ts";
import type { LanguageId } from "../core/result/types.ts";
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { printable } from "../core/text/printable.ts";
import type { CliContext } from "../grading/context.ts";
import { recallLocale } from "../grading/locale.ts";
import { resolveSettings, type SettingFlags, type Settings } from "../grading/settings.ts";
import { chooseRuntime } from "../grading/this-machine.ts";
import { languages } from "../languages/index.ts";
import { type Place, readProgress, updateProgress } from "./progress.ts";
import { courseByFiles, mendedProgress, placeByFiles } from "./recover.ts";
import { findWorkFolder, rememberedCourse } from "./work-folder.ts";

export interface StudentFlags extends SettingFlags {
  sandbox?: "auto" | "require" | "off";
}

/** What each of a student's commands works with. */
export interface Coursework {
  context: CliContext;
  /** The work folder, which may not exist yet. */
  folder: string;
  options: GradeOptions & Settings;
  /** `--course` as the progress file spells it. */
  chosenCourse?: string;
  chosenLocale?: Locale;
}

/** A student's place, looked up in the course. */
export interface Position extends Place {
  current: Phase;
  /** Counts from 1. */
  number: number;
  /** The path of their program. */
  file: string;
}

const say = phrases("coursework", {
  notBegun: (course: string, command: string) => `You have not begun the course ${course}. Run: ${command}`,
});

/** With the path of some other `submission`, the course and the configuration are settled as `grade` settles them. */
export async function openCoursework(
  context: CliContext,
  flags: StudentFlags,
  submission?: string,
): Promise<Coursework> {
  const folder = findWorkFolder(context.cwd) ?? join(homeOf(context), "work");
  if (submission === undefined) recallLocale(mendedProgress(context, folder, flags.locale).locale);
  const recovered = flags.course ? undefined : courseByFiles(context, folder);
  const typedPath = flags.course && resolve(context.cwd, flags.course);
  const isBuiltIn = context.courses.some(({ id }) => id === flags.course);
  const courseFolder = typedPath && !isBuiltIn && existsSync(typedPath) ? typedPath : undefined;
  // The configuration is the one beside work/, whichever subfolder the command was typed in.
  const settings = await (submission === undefined
    ? resolveSettings(
        { ...context, cwd: dirname(folder) },
        {
          ...flags,
          course: courseFolder ?? flags.course ?? rememberedCourse(folder) ?? recovered,
          config: flags.config && resolve(context.cwd, flags.config),
        },
      )
    : resolveSettings(context, flags, submission));
  const runtime = await chooseRuntime(flags.sandbox ?? "auto", { isClass: false });
  return {
    context,
    folder,
    // A remembered course need not be spelled out in the commands that we suggest.
    options: { ...settings, runtime, courseArgument: flags.course },
    chosenCourse: courseFolder
      ? `./${relative(folder, courseFolder).replaceAll(sep, "/")}`
      : (flags.course ?? recovered),
    chosenLocale: flags.locale,
  };
}

/** Undefined until the student has begun the course. */
export function findPosition(coursework: Coursework): Position | undefined {
  const { course } = coursework.options;
  const { places } = readProgress(coursework.folder);
  const place = Object.hasOwn(places, course.id) ? places[course.id] : placeByFiles(coursework.folder, course);
  const current = course.phases.find(({ id }) => id === place?.phase) ?? course.phases[0];
  if (!place || !current) return undefined;
  return {
    ...place,
    current,
    number: course.phases.indexOf(current) + 1,
    file: programPath(coursework, place.language),
  };
}

export function positionOf(coursework: Coursework): Position {
  const position = findPosition(coursework);
  if (position) return position;
  const { course, courseArgument, launcher } = coursework.options;
  const command = `${launcher} learn${courseArgument ? ` --course ${courseArgument}` : ""}`;
  throw new UserError(say.notBegun(course.id, command));
}

/** Keeps `--course` and `--locale` for later commands. */
export function rememberChoices({ folder, chosenCourse, chosenLocale }: Coursework): void {
  if (!chosenCourse && !chosenLocale) return;
  updateProgress(folder, (progress) => {
    progress.course = chosenCourse ?? progress.course;
    progress.locale = chosenLocale ?? progress.locale;
  });
}

export function changePlace(coursework: Coursework, change: Partial<Place>): void {
  const { language, phase, hints } = positionOf(coursework);
  updateProgress(coursework.folder, (progress) => {
    // A record that begins here would otherwise lose the course that was found by its files.
    if (Object.keys(progress.places).length === 0) progress.course ??= coursework.chosenCourse;
    progress.places[coursework.options.course.id] = { language, phase, hints, ...change };
  });
}

export function programPath({ folder, options }: Coursework, language: LanguageId): string {
  return join(folder, `${options.course.file}${languages[language].extensions[0]}`);
}

/** A path as the student would type it from where they are. */
export function shown({ context }: Coursework, path: string): string {
  return relative(context.cwd, path) || ".";
}

/** In the student's locale, and safe to print. */
export function words({ options }: Coursework, text: Text): string {
  return printable(render(text, options.locale));
}

/** Inside a clone or a handout, work/ belongs at the top, where CI looks for it. */
function homeOf({ cwd, root }: CliContext): string {
  return `${resolve(cwd)}${sep}`.startsWith(`${resolve(root)}${sep}`) ? resolve(root) : cwd;
}
