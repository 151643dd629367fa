import { basename, dirname, extname, join } from "pathe";
import type { Language } from "../../core/program/language.ts";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { filesOf, importsOf } from "./program-files.ts";
import { buildName, type Source, sourcesIn } from "./sources.ts";

/** Whether the instructor's own file takes the place of this one. */
export function isReplaced({ path }: SubmittedFile, provided: readonly SubmittedFile[]): boolean {
  const name = basename(buildName(path)).toLowerCase();
  return provided.some((file) => basename(file.path).toLowerCase() === name);
}

/** A program's files, entry point first, with the instructor's beside the student's. Of those, a driver starts it. */
export function withProvided(
  entry: Source,
  language: Language,
  own: readonly Source[],
  provided: readonly SubmittedFile[],
  courseFile: string,
): { files: Source[]; given: Source[] } {
  if (provided.length === 0) return { files: filesOf(entry, language, own), given: [] };
  const home = dirname(entry.path);
  const given = sourcesIn(provided.map((file) => ({ ...file, path: join(home, file.path) }))).filter(
    (source) => source.language === language || language.companions.includes(extname(source.path)),
  );
  // A driver imports the student's file by the name that the course gives it, whatever it was handed in as.
  const named = { ...entry, path: join(home, courseFile + extname(entry.path)) };
  const imports = (importer: Source, file: Source): boolean => importsOf(importer, language, [file]).length > 0;
  const isRenamed = given.some((source) => imports(source, named)) && !own.some(({ path }) => path === named.path);
  const start = isRenamed ? named : entry;
  const driver = given.find((source) =>
    language.entryPoint ? language.entryPoint.test(source.code) : imports(source, start),
  );
  const sources = [...own.map((source) => (source === entry ? start : source)), ...given];
  const files = [...(driver ? filesOf(driver, language, sources) : []), ...filesOf(start, language, sources), ...given];
  return { files: [...new Set(files)], given };
}
