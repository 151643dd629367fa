import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { CheckContext, Course, Phase } from "../../core/course/types.ts";
import { parseTranscript } from "../../core/transcript/parse.ts";
import type { Transcript } from "../../core/transcript/types.ts";
import { readCourseFile } from "./files.ts";

const loaded = new WeakMap<Course, CheckContext["transcripts"]>();

/** Reads every phase's `transcripts/*.txt`, once. Throws a `UserError` for a broken one. */
export function transcriptsOf(course: Course): CheckContext["transcripts"] {
  const transcripts =
    loaded.get(course) ?? Object.fromEntries(course.phases.map((phase) => [phase.id, readFolder(phase)]));
  loaded.set(course, transcripts);
  return transcripts;
}

function readFolder(phase: Phase): Record<string, Transcript> {
  const folder = join(phase.folder, "transcripts");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.txt$/i.test(name)) : [];
  const entries = names.flatMap((name) => {
    const path = join(folder, name);
    const bytes = readCourseFile(phase, path);
    return bytes ? [[name.slice(0, -".txt".length), parseTranscript(new TextDecoder().decode(bytes), path)]] : [];
  });
  return Object.fromEntries(entries);
}
