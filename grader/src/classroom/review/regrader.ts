import { existsSync } from "node:fs";
import type { Result, SourceFile, SubmissionResult } from "../../core/result/types.ts";
import type { CliContext } from "../../grading/context.ts";
import { entriesAmong } from "../../grading/submission/entry-points.ts";
import { sourcesIn } from "../../grading/submission/sources.ts";
import { chooseAttempt } from "../attempts.ts";
import { hashOf } from "../fingerprint.ts";
import { loadAttempt } from "../open-submission.ts";
import type { RunRecord } from "../out/record.ts";
import type { Decisions } from "../overrides/prepare.ts";
import { planRun } from "../plan.ts";
import { runPlan } from "../run.ts";
import type { Warn } from "../types.ts";

/** The download behind a result. Picking a file needs it, and so does an extension that makes another attempt the best. */
export interface Regrader {
  isClass: boolean;
  hasSeveralAttempts(id: string): boolean;
  programsOf(submission: SubmissionResult): Promise<SourceFile[]>;
  regrade(ids: ReadonlySet<string>, decisions: Decisions): Promise<SubmissionResult[]>;
  close(): void;
}

/** Throws, with the reason, where the run cannot be made again as it was. */
export async function openRegrader(
  context: CliContext,
  { from, path, flags }: RunRecord,
  { result, out, overrides }: { result: Result; out: string; overrides: string },
  warn: Warn,
): Promise<Regrader> {
  if (path === undefined) throw new Error("The class was graded in shards.");
  const same = { ...flags, out, locale: result.locale, overrides: existsSync(overrides) ? overrides : undefined };
  // The run has said these things once.
  const plan = await planRun({ ...context, cwd: from }, path, same, () => {});
  const { config, phases } = plan.settings;
  if (hashOf([config, phases.map(({ id }) => id)]) !== hashOf([result.config, result.phases])) {
    plan.close();
    throw new Error("The configuration has changed since the class was graded.");
  }
  const handIns = new Map(plan.handIns.map((handIn) => [handIn.id, handIn]));
  return {
    isClass: plan.isClass,
    hasSeveralAttempts: (id) => (handIns.get(id)?.attempts.length ?? 0) > 1,
    async programsOf({ id, student }) {
      const attempts = handIns.get(id)?.attempts ?? [];
      const counted = attempts.filter(({ time }) => time === student?.submittedAt);
      const { files } = await loadAttempt(chooseAttempt(counted, plan.scheme));
      return entriesAmong(sourcesIn(files)).map(({ submittedPath, text }) => ({ path: submittedPath, text }));
    },
    async regrade(ids, decisions) {
      const some = plan.handIns.filter(({ id }) => ids.has(id));
      // A deadline with no zone of its own stays in the zone that it was read in.
      const scheme = { ...plan.scheme, due: result.due };
      return (await runPlan({ ...plan, scheme, handIns: some, decisions }, { warn })).submissions;
    },
    close: plan.close,
  };
}
