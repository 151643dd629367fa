import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Phase } from "../core/course/types.ts";
import type { SubmittedFile } from "../core/program/submission.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import { datedFolder, keepIn, passingVersion, passingVersions } from "./copies.ts";
import type { Coursework, Position } from "./coursework.ts";

export interface KeptFile {
  path: string;
  before: Buffer;
  now: Uint8Array;
}

/** Keeps the program for each phase that it passes, and in any other phase for each check that it passes. */
export function keepWhatPasses(
  coursework: Coursework,
  result: SubmissionResult,
  program: readonly SubmittedFile[],
): void {
  const { folder, options } = coursework;
  for (const { id, passed, checks } of result.phases) {
    const phase = options.course.phases.find((each) => each.id === id);
    if (passed && phase) keepIn(passingVersion(folder, options.course, phase), program);
    for (const check of checks.filter(({ status, maxPoints }) => status === "pass" && maxPoints > 0)) {
      if (passed) rmSync(checkVersion(coursework, check.id), { recursive: true, force: true });
      else keepIn(checkVersion(coursework, check.id), program);
    }
  }
}

/** The kept entry point for a check, or else for the latest of `phases` that has one. */
export function lastPassing(
  coursework: Coursework,
  { file }: Position,
  phases: readonly Phase[],
  check?: string,
): string | undefined {
  const { folder, options } = coursework;
  const versions = phases.map((phase) => passingVersion(folder, options.course, phase));
  return [...versions, ...(check ? [checkVersion(coursework, check)] : [])]
    .map((version) => join(version, basename(file)))
    .findLast(existsSync);
}

/** The program's files that differ from those kept with the entry point `kept`. */
export function changedSince(kept: string, program: readonly SubmittedFile[]): KeptFile[] {
  return program.flatMap(({ path, bytes }) => {
    const copy = join(dirname(kept), path);
    const before = existsSync(copy) ? readFileSync(copy) : undefined;
    return before && !before.equals(bytes) ? [{ path, before, now: bytes }] : [];
  });
}

/** Puts the kept files back, and returns the folder that now holds what they replaced. */
export function putBack({ folder }: Coursework, files: readonly KeptFile[]): string {
  const saved = datedFolder(folder);
  // From the disk, since the student may have saved again.
  const present = files.filter(({ path }) => existsSync(join(folder, path)));
  for (const { path } of present) cpSync(join(folder, path), join(saved, path), { dereference: true });
  for (const { path, before } of files) writeFileAtomic.sync(join(folder, path), before);
  return saved;
}

function checkVersion({ folder, options }: Coursework, id: string): string {
  return join(passingVersions(folder, options.course), encodeURIComponent(`check-${id}`));
}
