import { accessSync, appendFileSync, constants, existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Exporters } from "../../classroom/out/imports.ts";
import { jsonPieces } from "../../classroom/out/json-pieces.ts";
import type { RunFlags } from "../../classroom/plan.ts";
import { someOf } from "../../classroom/some-of.ts";
import { UserError } from "../../core/errors.ts";
import { withoutRubric } from "../../core/result/marks.ts";
import { passed } from "../../core/result/summary.ts";
import type { Result } from "../../core/result/types.ts";
import type { CliContext } from "../../grading/context.ts";
import type { Format } from "../../reports/formats.ts";
import { renderResult } from "../../reports/index.ts";
import { tell } from "./stderr.ts";

/** The flags that `grade` and `merge` share. */
export interface OutputFlags {
  format: Format;
  out?: string;
  column?: string;
  roster?: string;
  worksheet?: string;
  minScore?: number;
}

interface OutOptions {
  /** Absolute. */
  folder: string;
  exporters: Exporters;
}

interface Delivery {
  /** What was graded, as it was typed. */
  path?: string;
  out?: OutOptions;
  isClass: boolean;
  /** Where a single submission's files are, for annotations. */
  folder?: string;
}

/** Checks what `--out` will need, before the long part of a run. */
export async function prepareOut(
  { cwd }: CliContext,
  flags: OutputFlags,
  maximum?: number,
): Promise<OutOptions | undefined> {
  const { out, column, worksheet } = flags;
  if (out === undefined) {
    const needy = (["column", "worksheet"] as const).find((name) => flags[name] !== undefined);
    if (needy) throw new UserError(`--${needy} makes a file to upload, so it needs --out FOLDER.`);
    return undefined;
  }
  const folder = resolve(cwd, out);
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new UserError(`--out needs a folder, and ${nearest} is a file.`);
  accessSync(nearest, constants.W_OK);
  const at = (name: string | undefined): string | undefined => name && resolve(cwd, name);
  const { prepareExporters } = await import("../../classroom/out/imports.ts");
  return {
    folder,
    exporters: await prepareExporters({ column, worksheet: at(worksheet), roster: at(flags.roster), maximum }),
  };
}

/** Writes `--out`, prints the result, and returns the exit code. */
export async function deliver(
  context: CliContext,
  graded: Result,
  flags: OutputFlags & RunFlags,
  delivery: Delivery,
): Promise<number> {
  const { out, isClass, folder } = delivery;
  const { env, stdout } = process;
  const isForInstructor = ["terminal", "json", "csv"].includes(flags.format);
  let result = isForInstructor ? graded : withoutRubric(graded);
  const missingTools = new Set(
    result.submissions.flatMap(({ problem }) => (problem?.diagnosis === "missing-tool" ? problem.message : [])),
  );
  try {
    if (out) {
      const noted = await writeOut(context, graded, flags, { ...delivery, out });
      if (isForInstructor) result = noted;
    }
  } finally {
    for (const sentence of missingTools) tell(sentence);
    if (flags.format === "json") await print(jsonPieces(result));
    // With one submission and no compiler, that sentence is all there is to say.
    else if (isClass || missingTools.size === 0 || flags.format !== "terminal") {
      const colour = env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY === true && stdout.hasColors();
      const view = {
        colour,
        width: stdout.columns ?? 80,
        env,
        launcher: context.launcher,
        isClass,
        folder,
        out: flags.out,
      };
      const hosted = flags.format === "classroom50" && (await import("../../classroom/classroom50.ts"));
      const committedAt = hosted ? await hosted.commitDateOf(context.cwd) : undefined;
      stdout.write(await renderResult(flags.format, result, { ...view, committedAt }));
      if (hosted) hosted.writeReleaseBody(context.cwd, result);
    }
  }
  if (flags.format === "github" && env.GITHUB_STEP_SUMMARY) {
    const { renderStepSummary } = await import("../../reports/github.ts");
    appendFileSync(env.GITHUB_STEP_SUMMARY, renderStepSummary(result, isClass));
  }
  return exitCodeOf(result, isClass, flags.minScore);
}

/** Returns the result with its notes on the import files. */
async function writeOut(
  { cwd }: CliContext,
  graded: Result,
  flags: OutputFlags & RunFlags,
  { out, isClass, path }: Delivery & { out: OutOptions },
): Promise<Result> {
  const { saveSet } = await import("../../classroom/out/save.ts");
  const { result, warnings, kept } = await saveSet(graded, { ...out, isClass, cwd, path, flags });
  const shown = (place: string): string => join(flags.out ?? "", relative(out.folder, place));
  for (const warning of warnings) tell(warning);
  tell(`Wrote ${shown(join(out.folder, "report.html"))} and the files beside it.`);
  if (kept) tell(`The set before is in ${shown(kept)}.`);
  return result;
}

/** Waits for each piece to leave, so that a slow reader does not leave them all in memory. */
async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) if (await new Promise((written) => process.stdout.write(piece, written))) return;
}

function exitCodeOf({ submissions }: Result, isClass: boolean, minScore = 0): number {
  const under = submissions.filter(({ score, scaledScore }) => score !== null && (scaledScore ?? score) < minScore);
  const names = under.map(({ id }) => id);
  if (under.length > 0) tell(`Under --min-score ${minScore}: ${someOf(names, 10)}.`);
  if (submissions.some(({ score }) => score === null)) return 2;
  return under.length === 0 && (isClass || submissions.every(passed)) ? 0 : 1;
}
