import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Submission } from "../core/program/submission.ts";
import { resultHeader } from "../core/result/summary.ts";
import type { Result, SubmissionResult } from "../core/result/types.ts";
import { render } from "../core/text/catalogue.ts";
import { gradeSubmission } from "../grading/grade-submission.ts";
import { digestOf } from "../grading/submission/read.ts";
import { chooseRuntime } from "../grading/this-machine.ts";
import { memoryRoomMb } from "../runtime/native/memory-room.ts";
import { markHandIn } from "./mark.ts";
import { seenPathOf, writeSeen } from "./overrides/seen.ts";
import type { Plan } from "./plan.ts";
import { withReplaysAt } from "./replays.ts";
import type { HandIn, Warn } from "./types.ts";

/** About what a C++ build or a type check holds. A small container may show all the cores of a large machine. */
const JOB_MB = 300;

export interface Progress {
  done: number;
  total: number;
  /** How many of those done came from the cache. */
  cached: number;
}

export interface Watcher {
  warn: Warn;
  progress?(progress: Progress): void;
}

/** Grades everyone in a plan, several at a time. A student's files are in memory only during their turn. */
export async function runPlan(plan: Plan, { warn, progress }: Watcher): Promise<Result> {
  const { context, flags, settings, path, isClass, decisions } = plan;
  const runtime = await chooseRuntime(flags.sandbox ?? "auto", {
    isClass: isClass && path !== bundledClass(context.root),
    hidden: [path, ...(flags.out ? [resolve(context.cwd, flags.out)] : [])],
  });
  const jobs = flags.jobs ?? Math.max(1, Math.min(availableParallelism(), Math.floor(memoryRoomMb() / JOB_MB)));
  const options = { ...settings, runtime, findsLines: flags.lines !== false, hosts: isClass ? 1 : Math.min(jobs, 2) };
  const usesCache = isClass && flags.cache !== false;
  const cache = usesCache ? await (await import("./cache.ts")).openCache(context.root, options, warn) : undefined;
  const handIns = shareOf(plan);
  const state = { done: 0, total: handIns.length, cached: 0 };
  // Groups and untouched starters make many submissions the same, byte for byte.
  const twins = new Map<string, Promise<SubmissionResult>>();
  const gradeOnce = async (submission: Submission): Promise<SubmissionResult> => {
    const { id, files, chosenFile, location } = submission;
    const key = `${digestOf(files)} ${chosenFile}`;
    const twin = twins.get(key);
    if (!twin) twins.set(key, gradeSubmission(submission, options));
    const result = await (twins.get(key) as Promise<SubmissionResult>);
    if (!twin) return result;
    return result.status === "error"
      ? gradeSubmission(submission, options)
      : withReplaysAt({ ...result, id }, location);
  };
  const grade = async (submission: Submission): Promise<SubmissionResult> => {
    const cached = await cache?.read(submission);
    if (cached) state.cached += 1;
    const result = cached ?? (await gradeOnce(submission));
    if (!cached) await cache?.write(submission, result);
    return result;
  };
  const known = Object.keys(decisions?.seen ?? {}).length;
  progress?.(state);
  const submissions = await pLimit(jobs).map(handIns, async (handIn) => {
    const result = await markHandIn(handIn, plan, grade);
    state.done += 1;
    progress?.(state);
    return result;
  });
  if (decisions && Object.keys(decisions.seen).length > known)
    writeSeen(seenPathOf(decisions.path), decisions.seen, warn);
  const unassigned = plan.unassigned.map(({ file, reason }) => ({ file, reason: render(reason, settings.locale) }));
  const result: Result = {
    ...resultHeader(options),
    config: settings.config,
    outOf: flags.outOf,
    due: plan.scheme.due,
    submissions,
    unassigned: unassigned.length > 0 ? unassigned : undefined,
  };
  if (flags.shard) return { ...result, shard: await (await import("./shards.ts")).describeShard(plan, flags.shard) };
  if (!flags.similarity) return result;
  const { starterSources, withSimilarity } = await import("./similar.ts");
  return withSimilarity(result, starterSources(settings.course));
}

/** Students are sorted by id and dealt out in turn, which every machine does alike. */
export function shareOf({ handIns, flags: { shard } }: Plan): HandIn[] {
  return shard ? handIns.filter((_, at) => at % shard.count === shard.index - 1) : handIns;
}

export function bundledClass(root: string): string {
  return join(root, "examples/class");
}
