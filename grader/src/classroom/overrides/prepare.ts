import { basename, posix } from "node:path";
import type { GradeOptions } from "../../core/course/grade-options.ts";
import type { Due } from "../../core/result/due.ts";
import { digestOf } from "../../grading/submission/read.ts";
import { chooseAttempt } from "../attempts.ts";
import { groupBy } from "../group-by.ts";
import { loadAttempt } from "../open-submission.ts";
import { fold } from "../sheets/match.ts";
import { type Override, readOverrides } from "../sheets/overrides.ts";
import { rowError } from "../sheets/table.ts";
import type { HandIn, Warn } from "../types.ts";
import { readSeen, rowKey, writeSeen } from "./seen.ts";

interface Options extends Pick<GradeOptions, "course" | "phases" | "points"> {
  /** Students whom the file may name, though they are not graded now. */
  classmates: readonly HandIn[];
  due?: Due;
  /** Where to remember which submission each row was first used on. */
  seenPath: string;
  warn: Warn;
}

/** The overrides by student, checked against their submissions before anything is graded. */
export async function prepareOverrides(
  path: string,
  handIns: readonly HandIn[],
  options: Options,
): Promise<Map<string, Override[]>> {
  const rows = readOverrides(path, [...handIns, ...options.classmates], options, options.warn);
  const byStudent = groupBy(rows, ({ student }) => student);
  const seen = readSeen(options.seenPath);
  const known = Object.keys(seen).length;
  for (const { id, attempts } of handIns.filter((handIn) => byStudent.has(handIn.id))) {
    const { files } = await loadAttempt(chooseAttempt(attempts, options.due).attempt);
    const digest = digestOf(files);
    for (const override of byStudent.get(id) ?? []) {
      const key = rowKey(override);
      seen[key] ??= digest;
      if (seen[key] !== digest) override.stale = true;
      if (!("file" in override)) continue;
      const paths = files.map((file) => file.path);
      const found = findFile(override.file, paths);
      if (found) override.file = found;
      else if (!override.stale) {
        const problem = `${id} has no single file "${override.file}"; the files are ${paths.slice(0, 20).join(", ") || "none"}`;
        throw rowError({ name: basename(path) }, override, problem);
      }
    }
  }
  if (Object.keys(seen).length > known) writeSeen(options.seenPath, seen, options.warn);
  return byStudent;
}

function findFile(name: string, paths: readonly string[]): string | undefined {
  if (paths.includes(name)) return name;
  const [only, another] = paths.filter((path) => `/${fold(path)}`.endsWith(`/${fold(posix.normalize(name))}`));
  return another ? undefined : only;
}
