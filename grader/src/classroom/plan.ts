import { join, resolve } from "node:path";
import { checksOf } from "../core/course/mark.ts";
import { UserError } from "../core/errors.ts";
import { type Due, localDeadline, parseDue } from "../core/result/due.ts";
import { sum } from "../core/result/summary.ts";
import type { CliContext } from "../grading/context.ts";
import { resolveSettings, type SettingFlags, type Settings } from "../grading/settings.ts";
import { isCourseFile } from "../grading/submission/entry-points.ts";
import type { SandboxMode } from "../grading/this-machine.ts";
import { lmsNamed } from "./lms/index.ts";
import { classmatesOf, openPath } from "./open-submission.ts";
import { pathsOfSet } from "./out/names.ts";
import type { Override } from "./sheets/overrides.ts";
import type { Target, TargetOptions } from "./target.ts";
import type { Warn } from "./types.ts";

export interface RunFlags extends SettingFlags {
  single?: boolean;
  class?: boolean;
  sandbox?: SandboxMode;
  jobs?: number;
  cache?: boolean;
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
  due?: Due;
  overrides: ReadonlyMap<string, readonly Override[]>;
  /** The points of the required phases. */
  maxScore: number;
}

export async function planRun(context: CliContext, typed: string, flags: RunFlags, warn: Warn): Promise<Plan> {
  const at = (name: string): string => resolve(context.cwd, name);
  const path = at(typed);
  const settings = await resolveSettings(context, flags, path);
  const due = flags.due === undefined ? undefined : parseDue(flags.due);
  const required = settings.phases.filter(({ optional }) => !optional).flatMap((phase) => checksOf(phase, settings));
  const maxScore = sum(required.map(({ points }) => points));
  if (flags.outOf !== undefined && !(flags.outOf > 0 && maxScore > 0)) {
    throw new UserError("--out-of needs a figure above 0, and required phases that carry points.");
  }
  const seenPath = at(`${flags.overrides?.replace(/\.csv$/i, "")}.seen.json`);
  const sheets = [flags.roster, flags.overrides, flags.worksheet, flags.config].flatMap((name) =>
    name ? at(name) : [],
  );
  const ignored = new Set([...sheets, seenPath, ...(flags.out ? pathsOfSet(at(flags.out)) : [])]);
  const target = await openPath(
    path,
    { courseFile: settings.course.file, shape: shapeOf(flags), ignored, warn },
    typed,
  );
  try {
    let { handIns } = target;
    let classmates = flags.overrides === undefined ? [] : classmatesOf(target, path);
    if (flags.roster !== undefined) {
      const { applyRoster, readRoster } = await import("./sheets/roster.ts");
      const own = new Set(handIns.map(({ id }) => id));
      const enrolled = applyRoster({ ...target, handIns: [...handIns, ...classmates] }, readRoster(at(flags.roster)));
      handIns = enrolled.filter(({ id }) => target.isClass || own.has(id));
      classmates = target.isClass ? [] : enrolled.filter(({ id }) => !own.has(id));
    }
    let overrides: Plan["overrides"] = new Map();
    if (flags.overrides !== undefined) {
      const { prepareOverrides } = await import("./overrides/prepare.ts");
      const options = { ...settings, classmates, due, seenPath, warn };
      overrides = await prepareOverrides(at(flags.overrides), handIns, options);
    }
    const likelier = flags.course === undefined && likelierCourse(context, settings, target);
    if (likelier)
      warn(
        `This is marked as ${settings.course.id}, but its files are named for ${likelier}. For that, add --course ${likelier}.`,
      );
    if (due) warn(describeDue(due, target));
    const location = join(typed, target.inner)
      .replace(/^-/, "./-")
      .replace(/(?<=.)[/\\]$/, "");
    return { ...target, handIns, context, flags, settings, path, location, due, overrides, maxScore };
  } catch (error) {
    target.close();
    throw error;
  }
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
  const hasTimes = handIns.some(({ attempts }) => attempts.some(({ time }) => time));
  return hasTimes ? deadline : `${deadline} These submissions carry no times, so none is marked late.`;
}
