import { UserError } from "../core/errors.ts";
import type { Result } from "../core/result/types.ts";
import { digestOf } from "../grading/submission/read.ts";
import { contendersAmong } from "./attempts.ts";
import { compare } from "./files/entry.ts";
import { hashOf, markingFingerprint } from "./fingerprint.ts";
import { groupBy } from "./group-by.ts";
import { loadAttempt } from "./open-submission.ts";
import type { Plan } from "./plan.ts";
import { starterSources, withSimilarity } from "./similar.ts";

type Shard = NonNullable<Result["shard"]>;

export interface Part {
  /** The file that it came from. */
  name: string;
  result: Result;
}

/** Reads the whole class, so that a merge can tell that every shard was cut from the same one. */
export async function describeShard(plan: Plan, { index, count }: Pick<Shard, "index" | "count">): Promise<Shard> {
  const { context, settings, flags, handIns, scheme, decisions } = plan;
  const students: unknown[] = [];
  for (const { id, student, attempts, notes } of handIns) {
    const overrides = decisions?.byStudent.get(id);
    const digests: string[] = [];
    for (const one of contendersAmong(attempts, scheme, overrides))
      digests.push(digestOf((await loadAttempt(one)).files));
    students.push([id, student, notes, attempts.map(({ time, late }) => [time, late]), digests, overrides]);
  }
  const marking = await markingFingerprint(context.root, settings);
  const starters = flags.similarity ? starterSources(settings.course) : undefined;
  const run = hashOf([marking, students, scheme.due, flags.outOf, starters]);
  return { index, count, run, students: handIns.length, starters };
}

/** The result that one run over the whole class would have given. */
export async function mergeShards(parts: readonly [Part, ...Part[]]): Promise<Result> {
  const [first] = parts;
  const { count, run, students, starters } = shardOf(first);
  for (const part of parts) {
    const differs = (
      ["course", "seed", "phases", "strict", "locale", "sandbox", "config", "outOf", "due"] as const
    ).find((field) => hashOf([part.result[field]]) !== hashOf([first.result[field]]));
    const mismatch = (why: string): UserError =>
      new UserError(`${part.name} does not belong with ${first.name}: ${why}.`);
    if (shardOf(part).count !== count) throw mismatch(`it is one of ${shardOf(part).count} shards, not of ${count}`);
    if (differs) throw mismatch(`they differ in "${differs}"`);
    if (shardOf(part).run !== run) throw mismatch("the submissions, the settings or the version of hilo differ");
  }
  const byIndex = groupBy(parts, (part) => shardOf(part).index);
  for (const [index, [one, again]] of byIndex) {
    if (again) throw new UserError(`Shard ${index}/${count} is given twice: ${one.name} and ${again.name}.`);
  }
  for (let index = 1; index <= count; index += 1) {
    if (!byIndex.has(index)) throw new UserError(`Shard ${index}/${count} is missing.`);
  }
  const submissions = parts.flatMap(({ result }) => result.submissions).sort((a, b) => compare(a.id, b.id));
  if (submissions.length !== students || new Set(submissions.map(({ id }) => id)).size !== students) {
    throw new UserError(`The shards do not hold each of the class's ${students} students once. Was one edited?`);
  }
  const { shard: _shard, ...whole } = { ...first.result, submissions };
  return starters ? withSimilarity(whole, starters) : whole;
}

function shardOf({ name, result }: Part): Shard {
  if (!result.shard) throw new UserError(`${name} is not a shard; it comes from a run without --shard.`);
  return result.shard;
}
