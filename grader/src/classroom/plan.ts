import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../core/errors.ts";
import { type Due, localDeadline, parseDue } from "../core/result/due.ts";
import type { CliContext } from "../grading/context.ts";
import { resolveSettings, type SettingFlags, type Settings } from "../grading/settings.ts";
import { isCourseFile } from "../grading/submission/entry-points.ts";
import type { SandboxMode } from "../grading/this-machine.ts";
import { lmsNamed } from "./lms/index.ts";
import { classmatesOf, openPath } from "./open-submission.ts";
import { overridesName, pathsOfSet } from "./out/names.ts";
import type { Decisions } from "./overrides/prepare.ts";
import { maximumOf, type Scheme, schemeOfRun } from "./overrides/scheme.ts";
import { seenPathOf } from "./overrides/seen.ts";
import type { Target, TargetOptions } from "./target.ts";
import type { HandIn, Warn } from "./types.ts";

export interface RunFlags extends SettingFlags {
  single?: boolean;
  class?: boolean;
  sandbox?: SandboxMode;
  jobs?: number;
  cache?: boolean;
  lines?: boolean;
  shard?: { index: number; count: number };
  roster?: string;
  overrides?: string;
  outOf?: number;
  due?: string;
  similarity?: boolean;
  out?: string;
  worksheet?: string;
}

/** A run with its inputs read and checked, so that a slip in them costs no waiting. */
export interface Plan extends Target {
  context: CliContext;
  flags: RunFlags;
  settings: Settings;
  /** Absolute. */
  path: string;
  /** The path as replay commands spell it. Left out for the student's own work folder. */
  location?: string;
  scheme: Scheme;
  decisions?: Decisions;
}

export async function planRun(context: CliContext, typed: string, given: RunFlags, warn: Warn): Promise<Plan> {
  const at = (name: string): string => resolve(context.cwd, name);
  const path = at(typed);
  const settings = await resolveSettings(context, given, path);
  const flags = { ...given, overrides: await overridesOf(context, given, settings, warn) };
  const due = flags.due === undefined ? undefined : parseDue(flags.due);
  const scheme = schemeOfRun(settings, { due, outOf: flags.outOf });
  if (flags.outOf !== undefined && !(flags.outOf > 0 && maximumOf(scheme) > 0)) {
    throw new UserError("--out-of needs a figure above 0, and required phases that carry points.");
  }
  const sheets = [flags.roster, flags.overrides, flags.worksheet, flags.config].flatMap((name) =>
    name ? at(name) : [],
  );
  const ignored = new Set([
    ...sheets,
    ...(flags.overrides ? [seenPathOf(at(flags.overrides))] : []),
    ...(flags.out ? pathsOfSet(at(flags.out)) : []),
  ]);
  const target = await openPath(
    path,
    { courseFile: settings.course.file, shape: shapeOf(flags), ignored, warn },
    typed,
  );
  try {
    let handIns = due
      ? await withTimes(target, path, flags.worksheet && at(flags.worksheet), scheme, settings)
      : target.handIns;
    if (due) warn(describeDue(due, { ...target, handIns }));
    else if (scheme.late && target.isClass)
      warn('The configuration has "late", but without --due no penalty is taken.');
    let classmates = flags.overrides === undefined ? [] : classmatesOf(target, path);
    if (flags.roster !== undefined) {
      const [{ applyRoster }, { readRoster }] = await Promise.all([import("./enrol.ts"), import("./sheets/roster.ts")]);
      const own = new Set(handIns.map(({ id }) => id));
      const enrolled = applyRoster({ ...target, handIns: [...handIns, ...classmates] }, readRoster(at(flags.roster)));
      handIns = enrolled.filter(({ id }) => target.isClass || own.has(id));
      classmates = target.isClass ? [] : enrolled.filter(({ id }) => !own.has(id));
    }
    let decisions: Decisions | undefined;
    if (flags.overrides !== undefined) {
      const { prepareOverrides } = await import("./overrides/prepare.ts");
      decisions = await prepareOverrides(at(flags.overrides), { handIns, classmates }, scheme, warn);
    }
    const likelier = flags.course === undefined && likelierCourse(context, settings, target);
    if (likelier)
      warn(
        `This is marked as ${settings.course.id}, but its files are named for ${likelier}. For that, add --course ${likelier}.`,
      );
    const location = join(typed, target.inner)
      .replace(/^-/, "./-")
      .replace(/(?<=.)[/\\]$/, "");
    return { ...target, handIns, context, flags, settings, path, location, scheme, decisions };
  } catch (error) {
    target.close();
    throw error;
  }
}

/** The named file, or else the one that a review left in the `--out` folder, which a regrade must not pass over. */
async function overridesOf(
  { cwd }: CliContext,
  { out, overrides }: RunFlags,
  settings: Settings,
  warn: Warn,
): Promise<string | undefined> {
  if (out === undefined) return overrides;
  const file = join(out, overridesName);
  if (!existsSync(resolve(cwd, file))) return overrides;
  if (overrides !== undefined) {
    if (resolve(cwd, overrides) !== resolve(cwd, file))
      warn(`The decisions in ${file} are not used, as you named ${overrides}.`);
    return overrides;
  }
  const before = (await import("./out/record.ts")).readRecord(resolve(cwd, out))?.assignment;
  if (
    before &&
    String([before.course, before.phases]) !== String([settings.course.id, settings.phases.map(({ id }) => id)])
  ) {
    throw new UserError(
      `${file} holds decisions on other phases or another course. To use them, name it with --overrides; otherwise give another --out.`,
    );
  }
  warn(`Using the decisions in ${file}.`);
  return file;
}

/** Adds the times that are not in the files' names: a Moodle worksheet's, or those of clones' commits. */
async function withTimes(
  { lms, handIns, isClass, inner }: Target,
  path: string,
  worksheet: string | undefined,
  scheme: Scheme,
  { course }: Settings,
): Promise<HandIn[]> {
  if (lms === "moodle" && worksheet) {
    const { readWorksheet, withWorksheetTimes } = await import("./lms/moodle-worksheet.ts");
    return withWorksheetTimes(handIns, readWorksheet(worksheet));
  }
  if (lms) return handIns;
  const { withCommits } = await import("./clones.ts");
  return withCommits(handIns, ({ id }) => (isClass ? join(path, inner, id) : path), scheme, course);
}

/** Another built-in course whose file was handed in, where the chosen course's was not. */
function likelierCourse({ courses }: CliContext, { course }: Settings, { handIns }: Target): string | undefined {
  const paths = handIns.flatMap(({ attempts }) => attempts.flatMap(({ entries }) => entries.map(({ path }) => path)));
  const named = [course, ...courses].find(({ file }) => paths.some((path) => isCourseFile(path, file)));
  return named?.id === course.id ? undefined : named?.id;
}

function shapeOf(flags: RunFlags): TargetOptions["shape"] {
  if (flags.single) return "single";
  if (flags.class) return "class";
  return (flags.roster ?? flags.worksheet ?? flags.shard) ? "likely-class" : undefined;
}

function describeDue(due: Due, { lms, handIns }: Target): string {
  const deadline = `Due ${localDeadline(due)} in ${due.zone}, which is ${due.instant}.`;
  const note = lmsNamed(lms)?.dueNote;
  if (note) return `${deadline} ${note}`;
  const timed = handIns.flatMap(({ attempts }) => attempts).filter(({ time }) => time);
  if (timed.length === 0) return `${deadline} These submissions carry no times, so none is marked late.`;
  if (lms === "moodle") return `${deadline} The worksheet's times are read in the same zone.`;
  const isByCommits = timed.some(({ isDatedByStudent }) => isDatedByStudent);
  return isByCommits ? `${deadline} The times are those of commits, which a student's own machine sets.` : deadline;
}
