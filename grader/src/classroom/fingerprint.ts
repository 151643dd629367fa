import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../grading/settings.ts";
import { digestOf } from "../grading/submission/read.ts";
import { fileEntry, listFolder } from "./files/list-folder.ts";
import { loadFiles } from "./files/load.ts";

/** Covers the grader, the course and the settings, and nothing of the machine: shards compare it. */
export async function markingFingerprint(root: string, settings: Settings): Promise<string> {
  const { course, phases, seed, strict, locale, points, limits, config, outside } = settings;
  const bundle = join(root, "dist/main.js");
  const folders = [join(root, "grader/probes"), ...course.phases.map(({ folder }) => join(folder, "transcripts"))];
  const listings = [
    existsSync(bundle) ? [fileEntry(bundle)] : [],
    ...folders.filter(existsSync).map((one) => listFolder(one)),
  ];
  const code = await Promise.all(listings.map(async (entries) => digestOf((await loadFiles(entries)).files)));
  return hashOf([
    code,
    course.id,
    outside?.digest,
    phases.map(({ id }) => id),
    seed,
    strict,
    locale,
    points,
    limits,
    // These apply after grading, so changing them regrades nobody.
    { ...config, rubric: undefined, late: undefined },
  ]);
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}
