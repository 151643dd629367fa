import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { SubmissionResult } from "../../core/result/types.ts";
import type { CliContext } from "../../grading/context.ts";
import { checksOf } from "../../reports/remarks.ts";
import { everyLms } from "../lms/index.ts";
import { messageOf } from "../message-of.ts";
import { exported, prepareExporters } from "../out/imports.ts";
import { overridesName } from "../out/names.ts";
import { readResult } from "../out/read-result.ts";
import { readRecord } from "../out/record.ts";
import type { Warn } from "../types.ts";
import { followerOf } from "./follower.ts";
import { queueOf } from "./queue.ts";
import { openRegrader } from "./regrader.ts";
import { routesOf } from "./routes.ts";
import { type Server, serve } from "./server.ts";
import { Sitting } from "./sitting.ts";

/** Each stands in for the run's own flag of that name. */
export interface ReviewFlags {
  overrides?: string;
  roster?: string;
  worksheet?: string;
  column?: string;
  port?: number;
}

export interface Review extends Server {
  /** The overrides file, from where the command was typed. */
  file: string;
  waiting: number;
}

/** Starts a review of a result, which is a JSON file or the `--out` folder that holds it. */
export async function openReview(context: CliContext, typed: string, flags: ReviewFlags, warn: Warn): Promise<Review> {
  const named = resolve(context.cwd, typed);
  const result = readResult(named, typed);
  if (result.shard)
    throw new UserError(`${typed} is one shard of a class. Join the shards with merge, and review that.`);
  const path = statSync(named).isDirectory() ? join(named, "results.json") : named;
  const out = dirname(path);
  const isSet = basename(path) === "results.json" && existsSync(join(out, "gradebook.csv"));
  const record = isSet ? readRecord(out) : undefined;
  const fileOf = (flag: "overrides" | "roster" | "worksheet"): string | undefined => {
    const [own, recorded] = [flags[flag], record?.flags[flag]];
    return own ? resolve(context.cwd, own) : record && recorded && resolve(record.from, recorded);
  };
  const overrides = fileOf("overrides") ?? join(out, overridesName);
  if (!existsSync(overrides) && result.submissions.some(hasDecisions)) {
    throw new UserError(
      `${typed} was marked with decisions that are not in ${overrides}. Name their file with --overrides.`,
    );
  }

  const sheets = {
    roster: fileOf("roster"),
    worksheet: fileOf("worksheet"),
    column: flags.column ?? record?.flags.column,
  };
  const exporters = isSet ? await prepareExporters(sheets) : [];
  const { files } = exported(result, exporters);
  const isKnown = (file: string): boolean => files.has(file) && Boolean(record ?? Object.values(sheets).find(Boolean));
  const left = everyLms
    .flatMap(({ gradebook }) => gradebook?.file ?? [])
    .find((file) => existsSync(join(out, file)) && !isKnown(file));
  if (isSet && left) {
    throw new UserError(
      `${left} would fall behind your decisions. Give the --roster, --column or --worksheet that made it.`,
    );
  }

  const withoutDownload = (reason: string): undefined => {
    warn(
      `${reason} A choice of file, or an extension that makes another attempt count, takes effect when you grade again.`,
    );
  };
  const regrader = record
    ? await openRegrader(
        context,
        { ...record, flags: { ...record.flags, ...sheets } },
        { result, out, overrides },
        warn,
      ).catch((error: unknown) => withoutDownload(messageOf(error)))
    : withoutDownload(`${typed} does not say where the submissions are.`);
  const follower = isSet ? followerOf(out, regrader?.isClass ?? true, warn) : undefined;
  const sitting = new Sitting({ result, overrides, exporters, follower, regrader, warn });
  const file = relative(context.cwd, overrides);
  try {
    await sitting.load();
    const server = await serve(routesOf(sitting, { file, hasFiles: isSet }, regrader), flags.port ?? 0);
    const close = async (): Promise<void> => {
      await server.close();
      await follower?.settled();
      regrader?.close();
    };
    return { address: server.address, close, file, waiting: queueOf(sitting.result).length };
  } catch (error) {
    regrader?.close();
    throw error;
  }
}

function hasDecisions(submission: SubmissionResult): boolean {
  const { override, chosenFile, accepted, comments, lateness, rubric = [] } = submission;
  const ofPoints = checksOf(submission).some((check) => check.override) || rubric.some(({ points }) => points !== null);
  return ofPoints || Boolean(override ?? chosenFile ?? accepted ?? comments ?? lateness?.override);
}
