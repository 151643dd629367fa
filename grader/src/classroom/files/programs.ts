import { extname } from "node:path";
import { entryPoints, isCourseFile } from "../../grading/submission/entry-points.ts";
import { buildName } from "../../grading/submission/sources.ts";
import { languageOf, languages } from "../../languages/index.ts";
import { type Entry, isOtherArchive, isZip } from "./entry.ts";
import { loadFiles } from "./load.ts";

/** No beginner's one program has more files, so a large class is told from its listing alone. */
const mostSourceFiles = 60;

export function mayHoldProgram(entry: Entry): boolean {
  return isSource(entry) || isArchive(entry);
}

export function hasCourseFile(entries: readonly Entry[], courseFile: string): boolean {
  return entries.some(
    ({ path, kind }) => kind === "file" && /^(work\/)?[^/]+$/.test(path) && isCourseFile(path, courseFile),
  );
}

/** Counts an archive as one program. Exact up to two, which is all that telling a student from a class takes. */
export async function countPrograms(entries: readonly Entry[]): Promise<number> {
  const sources = entries.filter(isSource);
  if (sources.length > mostSourceFiles) return sources.length;
  return entries.filter(isArchive).length + entryPoints((await loadFiles(sources)).files).length;
}

/** Source in any language, or a header. */
export function isCode(path: string): boolean {
  const name = buildName(path);
  return (
    languageOf(name) !== undefined || Object.values(languages).some((one) => one.companions.includes(extname(name)))
  );
}

export function isSource({ path, kind }: Entry): boolean {
  return kind === "file" && languageOf(buildName(path)) !== undefined;
}

function isArchive({ path, kind }: Entry): boolean {
  return kind === "file" && (isZip(path) || isOtherArchive(path));
}
