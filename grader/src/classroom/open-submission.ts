import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import { UserError } from "../core/errors.ts";
import type { Submission, SubmittedFile } from "../core/program/submission.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { say } from "../grading/submission/messages.ts";
import { chooseAttempt } from "./attempts.ts";
import { hasLmsNames } from "./download.ts";
import { isZip } from "./files/entry.ts";
import { loadFiles } from "./files/load.ts";
import { typedProgram } from "./files/typed-text.ts";
import { openTarget, type Target, type TargetOptions } from "./target.ts";
import type { Attempt, HandIn } from "./types.ts";

/** Reads one student's work: a file, a folder, a zip, or a place inside a download as `openPath` takes it. */
export async function openSubmission(path: string, courseFile: string): Promise<Submission> {
  const { handIns, chosenFile, close } = await openPath(path, { courseFile, shape: "single" });
  const { files, leftOut } = await loadAttempt(chooseAttempt(handIns[0]?.attempts ?? [])).finally(close);
  if (files.length === 0 && leftOut[0]) throw new UserError(leftOut[0]);
  return { id: handIns[0]?.id ?? "", files, chosenFile };
}

/**
 * Opens a path on disk, or one student inside a download: `submissions.zip/ID`, `…/ID@1` for the first attempt, and
 * `…/ID/FILE` for one program of several. A clone's earlier attempt is `CLONE@COMMIT`.
 */
export async function openPath(path: string, options: TargetOptions, typed = path): Promise<Target> {
  if (existsSync(path)) return openTarget(path, options);
  const commit = await openCommit(path);
  if (commit) return commit;
  let container = path;
  while (!existsSync(container) && container !== dirname(container)) container = dirname(container);
  if (!mayBeDownload(container)) throw new UserError(say.noSuchPath(typed));
  const target = await openTarget(container, { courseFile: options.courseFile });
  const steps = relative(container, path).split(sep);
  const name = target.isClass ? steps.shift() : target.handIns[0]?.id;
  const [, id, number] = /^(.*)@(\d+)$/.exec(name ?? "") ?? [];
  const handIn = target.handIns.find((one) => one.id === name) ?? target.handIns.find((one) => one.id === id);
  const attempts = handIn?.id === name ? handIn?.attempts : handIn?.attempts.slice(Number(number) - 1, Number(number));
  const chosenFile = steps.join("/") || undefined;
  const files = chosenFile ? (await loadAttempt(chooseAttempt(attempts ?? []))).files : [];
  if (!handIn || !attempts?.length || (chosenFile && !files.some((file) => file.path === chosenFile))) {
    target.close();
    throw new UserError(say.noSuchPath(typed));
  }
  const classmates = target.handIns.filter((one) => one !== handIn);
  const handIns = [{ ...handIn, attempts }];
  return { ...target, isClass: false, inner: "", handIns, classmates, unassigned: [], chosenFile };
}

/** `leftOut` has a sentence for each thing that was handed in and is not among the files. */
export async function loadAttempt(
  attempt: Attempt | undefined,
  locale: Locale = "en",
): Promise<{ files: SubmittedFile[]; leftOut: string[]; isTyped: boolean }> {
  const loaded = await loadFiles(attempt?.entries ?? []);
  const files = attempt?.restoreNames?.(loaded.files) ?? loaded.files;
  const typed = attempt?.typedPage ? await typedProgram(files, attempt.typedPage) : undefined;
  return {
    files: typed ? files.map((file) => (file.path === attempt?.typedPage ? typed : file)) : files,
    leftOut: loaded.leftOut.map((sentence) => render(sentence, locale)),
    isTyped: typed !== undefined,
  };
}

/** `CLONE@COMMIT`, or `CLONE@COMMIT/FILE`. */
async function openCommit(path: string): Promise<Target | undefined> {
  const [, clone, commit = "", chosenFile] = /^(.+)@([\da-f]{7,64})(?:[/\\](.+))?$/.exec(path) ?? [];
  if (!clone) return undefined;
  const { isClone, listCommit } = await import("./files/clone.ts");
  const entries = isClone(clone) ? await listCommit(clone, commit).catch(() => undefined) : undefined;
  if (!entries) return undefined;
  const handIns = [{ id: basename(clone), attempts: [{ entries }], notes: [] }];
  return { isClass: false, inner: "", handIns, classmates: [], unassigned: [], chosenFile, close() {} };
}

/** Looks at names only, so that a mistyped path does not set off a walk through its parent. */
function mayBeDownload(path: string): boolean {
  if (!statSync(path).isDirectory()) return isZip(path);
  const children = readdirSync(path, { withFileTypes: true });
  return hasLmsNames(children.map((child) => ({ name: child.name, isFolder: child.isDirectory(), entries: [] })));
}

/** The others whom a class's overrides may name when just one student is graded, as for an appeal. */
export function classmatesOf({ isClass, classmates }: Target, path: string): HandIn[] {
  if (isClass || classmates) return classmates ?? [];
  const names = existsSync(path) ? readdirSync(dirname(path)).filter((name) => name !== basename(path)) : [];
  return names.map((id) => ({ id, attempts: [], notes: [] }));
}
