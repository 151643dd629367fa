import { basename } from "pathe";
import { stemOf } from "../../core/program/paths.ts";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { languageOf } from "../../languages/index.ts";
import { importsOf } from "./program-files.ts";
import { buildName, mayStartProgram, type Source, sourcesIn } from "./sources.ts";

/** The paths of the files that could each start a program. */
export function entryPoints(files: readonly SubmittedFile[]): string[] {
  return entriesAmong(sourcesIn(files)).map(({ submittedPath }) => submittedPath);
}

/** Whether this is the file that the course asks for, such as `game.c`, `Game.PY` or `game.c.txt`. */
export function isCourseFile(path: string, courseFile: string): boolean {
  const name = buildName(basename(path));
  // A Java class cannot be called `my-game`, and is seldom called `my_game`.
  const plain = (stem: string) => stem.replace(/[_-]/g, "").toLowerCase();
  return languageOf(name) !== undefined && plain(name.replace(/\.[^.]+$/, "")) === plain(courseFile);
}

export function entriesAmong(sources: readonly Source[]): Source[] {
  const imported = new Set(
    sources.flatMap((source) => (source.language ? importsOf(source, source.language, sources) : [])),
  );
  const typeScript = new Set(sources.filter(({ language }) => language?.id === "ts").map(placeOf));
  const isBuiltFromTypeScript = (source: Source): boolean =>
    source.language?.id === "js" && typeScript.has(placeOf(source));
  return sources.filter((source) => {
    if (!mayStartProgram(source) || isBuiltFromTypeScript(source)) return false;
    const main = source.language?.entryPoint;
    return main ? main.test(source.code) || source.unreadable !== undefined : !imported.has(source);
  });
}

/** `game.js` beside `game.ts`, or in `dist/`, is the compiler's work. One in another student's folder is not. */
function placeOf({ path }: Source): string {
  return stemOf(path).replace(/(^|\/)(dist|build|out|src)\//g, "$1");
}
