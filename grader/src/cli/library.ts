import type { Result } from "../core/result/types.ts";
import type { Locale } from "../core/text/catalogue.ts";
import type { Installation } from "../grading/context.ts";

/** Each means what the flag of the same name means to `hilo grade`. */
export interface GradeSettings {
  course?: string;
  phase?: string | number;
  seed?: number;
  strict?: boolean;
  /** English by default, whatever the machine's language. */
  locale?: Locale;
  config?: string;
  sandbox?: "auto" | "require" | "off";
  jobs?: number;
  /** False is `--no-cache`. */
  cache?: boolean;
  /** False is `--no-lines`. */
  lines?: boolean;
}

/** Marks a file, a student's folder, a class folder or a zip. Rejects where the command would refuse to start. */
export async function gradeWith(
  installation: Installation,
  path: string,
  settings: GradeSettings = {},
): Promise<Result> {
  // Every outside course imports the module that exports this, so the machinery loads only when it is called.
  const [{ planRun }, { runPlan }] = await Promise.all([import("../classroom/plan.ts"), import("../classroom/run.ts")]);
  const { course, phase, seed, strict, locale = "en", config, sandbox, jobs, cache, lines } = settings;
  const flags = { course, phase: phase?.toString(), seed, strict, locale, config, sandbox, jobs, cache, lines };
  const warn = (sentence: string): void => process.emitWarning(sentence);
  const plan = await planRun({ ...installation, cwd: process.cwd(), launcher: "hilo" }, path, flags, warn);
  return runPlan(plan, { warn }).finally(plan.close);
}
