import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Course } from "../../core/course/types.ts";
import { locales } from "../../core/text/locales.ts";
import type { Installation } from "../../grading/context.ts";
import { lessonFile } from "../../grading/courses/lesson-file.ts";
import { startersOf } from "../../grading/courses/programs.ts";

export interface HandoutFile {
  /** With forward slashes. */
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

/**
 * All that hilo needs to run, apart from its npm dependencies. What is copied is listed, rather than what is left out,
 * so that no solution or test can slip in.
 */
export function runtimeFiles(
  { root, courses }: Installation,
  { withStarters }: { withStarters: boolean },
): HandoutFile[] {
  const paths = [
    ...["bin/run-bundle.js", "dist/main.js", "dist/LICENSES.txt"].map((path) => join(root, path)),
    ...filesUnder(join(root, "dist/grammars")),
    ...filesUnder(join(root, "grader/probes")),
    ...courses.flatMap((course) => teachingFiles(course, withStarters)),
    join(root, "LICENSE"),
  ];
  return [
    { ...readFrom(root, join(root, "bin/hilo.js")), executable: true },
    ...paths.map((path) => readFrom(root, path)),
  ];
}

/** The paths of a course's lessons, their pictures, its transcripts and its starters. */
export function teachingFiles({ phases }: Course, withStarters: boolean): string[] {
  const paths = phases.flatMap((phase, at) => [
    ...locales.flatMap((locale) => lessonFile(phase, locale) ?? []),
    ...filesIn(phase.folder).filter((path) => /\.(png|jpe?g|gif|svg)$/i.test(path)),
    ...filesIn(join(phase.folder, "transcripts")),
    ...(at === 0 || withStarters ? startersOf(phase).map(({ path }) => path) : []),
  ]);
  return [...new Set(paths)];
}

export function readFrom(folder: string, path: string): HandoutFile {
  return { path: relative(folder, path).replaceAll(sep, "/"), bytes: readFileSync(path) };
}

export function textFile(path: string, text: string): HandoutFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

export function jsonFile(path: string, value: unknown): HandoutFile {
  return textFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

export function filesUnder(folder: string): string[] {
  return entriesOf(folder).flatMap(filesAt);
}

const filesAt = (path: string): string[] => (statSync(path).isDirectory() ? filesUnder(path) : [path]);

const filesIn = (folder: string): string[] => entriesOf(folder).filter((path) => statSync(path).isFile());

function entriesOf(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => !name.startsWith(".") && name !== "__pycache__").map((name) => join(folder, name));
}
