import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Course, Phase } from "../core/course/types.ts";
import type { SubmittedFile } from "../core/program/submission.ts";
import { recordsOf } from "./progress.ts";

/** Moves whichever of `paths` exist into a new dated folder, and returns that folder. */
export function setAside(folder: string, paths: readonly string[], now = new Date()): string | undefined {
  const present = paths.filter((path) => existsSync(path));
  if (present.length === 0) return undefined;
  const target = datedFolder(folder, now);
  // Copied rather than renamed, so that a link's content is what is kept, and across disks too.
  for (const path of present) cpSync(path, join(target, basename(path)), { recursive: true, dereference: true });
  for (const path of present) rmSync(path, { recursive: true });
  return target;
}

/** Makes a new folder for work that is about to be replaced. */
export function datedFolder(folder: string, now = new Date()): string {
  const dated = join(recordsOf(folder), "saved", localTime(now).replace(" ", "_").replaceAll(":", "-"));
  let target = dated;
  for (let copy = 2; !mkdirSync(target, { recursive: true }); copy++) target = `${dated}_${copy}`;
  return target;
}

export function keepIn(version: string, files: readonly SubmittedFile[]): void {
  for (const { path, bytes } of files) {
    const target = join(version, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes);
  }
}

export function passingVersion(folder: string, course: Course, phase: Phase): string {
  return join(passingVersions(folder, course), encodeURIComponent(`${course.phases.indexOf(phase) + 1}-${phase.id}`));
}

export function passingVersions(folder: string, course: Course): string {
  return join(recordsOf(folder), encodeURIComponent(`passed-${course.id}`));
}

/** Such as `2025-03-01 14:05:09`, by the student's own clock. */
export function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}
