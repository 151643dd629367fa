import { basename, dirname, extname, join, relative } from "pathe";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { languageOf } from "../../languages/index.ts";
import { isLitter, SOURCE_BYTES } from "./read.ts";
import { buildName, type Source } from "./sources.ts";

const MOST_FILES = 20;

/** The files, other than code, whose names end a string in the program. `program` has the entry point first. */
export function dataFilesOf(program: readonly Source[], files: readonly SubmittedFile[]): SubmittedFile[] {
  const text = program.map((source) => source.text).join("\n");
  const names = new Set(text.match(/(?<=["'`/\\])[^"'`/\\\n]{1,100}(?=["'`])/g));
  const home = dirname(program[0]?.path ?? "");
  return files
    .filter(({ path, bytes }) => names.has(basename(path)) && bytes.length <= SOURCE_BYTES && !isLitter(path))
    .filter(({ path }) => extname(path) && !isCode(path, program))
    .slice(0, MOST_FILES)
    .flatMap(({ path, bytes }) => {
      const safePath = join(dirname(buildName(path)), basename(path));
      // The student may run the program from the top of the submission, or from its own folder.
      const fromHome = relative(home, safePath);
      return [safePath, ...(home === "." || fromHome.startsWith("..") ? [] : [fromHome])].map((each) => ({
        path: each,
        bytes,
      }));
    });
}

/** JSON that is imported may be opened too. */
function isCode(path: string, program: readonly Source[]): boolean {
  return (
    !path.endsWith(".json") &&
    (languageOf(path) !== undefined || program.some((source) => source.submittedPath === path))
  );
}
