import { selectPhases } from "../course/select-phases.ts";
import { UserError } from "../errors.ts";
import type { GradeOptions } from "../grade-options.ts";
import { defaultLimits } from "../runner/types.ts";
import type { Locale } from "../text/catalogue.ts";
import type { CliContext } from "./context.ts";
import { chooseLocale } from "./locale.ts";

export interface SettingFlags {
  course?: string;
  phase?: string;
  seed?: number;
  strict?: boolean;
  locale?: Locale;
  config?: string;
}

export interface Settings extends Omit<GradeOptions, "sandbox"> {
  /** The configuration file's settings, where one was used. */
  config?: Record<string, unknown>;
}

export async function resolveSettings(context: CliContext, flags: SettingFlags): Promise<Settings> {
  const course = flags.course ? context.courses.find(({ id }) => id === flags.course) : context.courses[0];
  if (!course) throw new UserError(`There is no course "${flags.course}".`);
  return {
    course,
    courseArgument: course === context.courses[0] ? undefined : flags.course,
    phases: selectPhases(course, flags.phase),
    seed: flags.seed ?? 1,
    strict: flags.strict ?? false,
    locale: chooseLocale(flags.locale),
    points: {},
    limits: defaultLimits,
    launcher: context.launcher,
  };
}
