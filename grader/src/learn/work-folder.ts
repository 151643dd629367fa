import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readProgress, recordsOf } from "./progress.ts";

/** The nearest `work/` that hilo made, from `cwd` upward. Many people keep their clones in a folder of that name. */
export function findWorkFolder(cwd: string): string | undefined {
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    if (isWorkFolder(join(folder, "work"))) return join(folder, "work");
    if (folder === dirname(folder)) return undefined;
  }
}

export function isWorkFolder(folder: string): boolean {
  return existsSync(recordsOf(folder));
}

/** The course that the student last chose, as a value for `--course`. */
export function rememberedCourse(folder: string): string | undefined {
  const { course } = readProgress(folder);
  return course?.includes("/") ? resolve(folder, course) : course;
}
