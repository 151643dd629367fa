import { extname } from "node:path";
import { entryPoints, isCourseFile } from "../../grading/submission/entry-points.ts";
import { inOtherLanguage } from "../../grading/submission/other-languages.ts";
import { buildName } from "../../grading/submission/sources.ts";
import { languageOf, languages } from "../../languages/index.ts";
import { type Entry, isOtherArchive, isZip, topItems } from "./entry.ts";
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
  const { files, leftOut } = await loadFiles(sources);
  return entries.filter(isArchive).length + entryPoints(files).length + leftOut.length + countUnseen(entries);
}

/** Among nothing but folders, one that is closed or holds a game in another language is a student's too. */
function countUnseen(entries: readonly Entry[]): number {
  const items = topItems(entries);
  if (items.some(({ isFolder, entries }) => !isFolder && !entries[0]?.isClosed)) return 0;
  const isOtherGame = ({ path }: Entry): boolean =>
    /game|guess|main|program/i.test(path) &&
    !/\.(html?|sh|bat|cmd|ps1)$/i.test(path) &&
    inOtherLanguage([path]) !== undefined;
  return items.filter(
    (item) => !item.entries.some(isSource) && item.entries.some((entry) => entry.isClosed || isOtherGame(entry)),
  ).length;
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
