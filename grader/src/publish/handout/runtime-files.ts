import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Course, Phase } from "../../core/course/types.ts";
import { locales } from "../../core/text/locales.ts";
import type { Installation } from "../../grading/context.ts";
import { readCourseFile } from "../../grading/courses/files.ts";
import { lessonFile } from "../../grading/courses/lesson-file.ts";
import { workedProgram } from "../../grading/courses/lessons.ts";
import { startersOf } from "../../grading/courses/programs.ts";
import { REWRITTEN_FILE, rewrittenRecord } from "../../grading/courses/rewritten.ts";
import type { Settings } from "../../grading/settings.ts";
import { languageIds } from "../../languages/index.ts";

export interface HandoutFile {
  /** With forward slashes. */
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

/** `runtimeFiles`, with the chosen built-in course's files as they read under the configuration, for a student to open. */
export function configuredRuntimeFiles(
  installation: Installation,
  { course, outside, config = {} }: Settings,
  choices: { withStarters: boolean },
): HandoutFile[] {
  if (outside || !course.phases.some(({ rewrite }) => rewrite)) return runtimeFiles(installation, choices);
  const courses = installation.courses.map((each) => (each.id === course.id ? course : each)) as [Course, ...Course[]];
  const record = jsonFile(REWRITTEN_FILE, rewrittenRecord(course, config));
  return [...runtimeFiles({ ...installation, courses }, choices), record];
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
    ...[join(root, REWRITTEN_FILE)].filter(existsSync),
    ...filesUnder(join(root, "dist/grammars")),
    ...filesUnder(join(root, "grader/probes")),
    join(root, "LICENSE"),
  ];
  return [
    { ...readFrom(root, join(root, "bin/hilo.js")), executable: true },
    ...paths.map((path) => readFrom(root, path)),
    ...courses.flatMap((course) => configuredFiles(root, course, withStarters)),
  ];
}

function configuredFiles(root: string, course: Course, withStarters: boolean): HandoutFile[] {
  const owners = new Map(
    course.phases.flatMap((phase, at) =>
      filesOf(phase, at === 0 || withStarters).map((path) => [path, phase] as const),
    ),
  );
  return [...owners].flatMap(([path, phase]) => {
    const bytes = readCourseFile(phase, path);
    return bytes ? [{ ...readFrom(root, path), bytes }] : [];
  });
}

/** The paths of a course's lessons, their pictures and worked examples, its transcripts and its starters. */
export function teachingFiles({ phases }: Course, withStarters: boolean): string[] {
  return [...new Set(phases.flatMap((phase, at) => filesOf(phase, at === 0 || withStarters)))];
}

function filesOf(phase: Phase, withStarters: boolean): string[] {
  return [
    ...locales.flatMap((locale) => lessonFile(phase, locale) ?? []),
    ...filesIn(phase.folder).filter((path) => /\.(png|jpe?g|gif|svg)$/i.test(path)),
    ...filesIn(join(phase.folder, "transcripts")),
    ...languageIds.map((language) => workedProgram(phase, language)).filter(existsSync),
    ...(withStarters ? startersOf(phase).map(({ path }) => path) : []),
  ];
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
