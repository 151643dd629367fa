import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckContext, Course } from "../../core/course/types.ts";
import { parseTranscript } from "../../core/transcript/parse.ts";
import type { Transcript } from "../../core/transcript/types.ts";

const loaded = new WeakMap<Course, CheckContext["transcripts"]>();

/** Reads every phase's `transcripts/*.txt`, once. Throws a `UserError` for a broken one. */
export function transcriptsOf(course: Course): CheckContext["transcripts"] {
  const transcripts =
    loaded.get(course) ??
    Object.fromEntries(course.phases.map(({ id, folder }) => [id, readFolder(join(folder, "transcripts"))]));
  loaded.set(course, transcripts);
  return transcripts;
}

function readFolder(folder: string): Record<string, Transcript> {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.txt$/i.test(name)) : [];
  const read = (path: string) => parseTranscript(new TextDecoder().decode(readFileSync(path)), path);
  return Object.fromEntries(names.map((name) => [name.slice(0, -".txt".length), read(join(folder, name))]));
}
