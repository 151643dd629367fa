import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../core/errors.ts";
import { findLms, isPaperwork, readDownload } from "./download.ts";
import { type Entry, type Item, isZip, topItems, unwrap } from "./files/entry.ts";
import { withNeighbours } from "./files/imported.ts";
import { inputLimits, megabyte } from "./files/limits.ts";
import { listFolder } from "./files/list-folder.ts";
import { countPrograms, hasCourseFile, isCode } from "./files/programs.ts";
import { say } from "./notes.ts";
import type { Download, HandIn, Warn } from "./types.ts";

/** What a path turned out to hold. */
export interface Target extends Download {
  isClass: boolean;
  /** The way from the path to the folder or zip whose top holds the students. */
  inner: string;
  /** The program that the path itself singled out. */
  chosenFile?: string;
  /** The rest of the download, where the path picks one student out of it. */
  classmates?: HandIn[];
  close(): void;
}

export interface TargetOptions {
  courseFile: string;
  /** `likely-class` yields to the course's file at the top, but not to there being just one program. */
  shape?: "single" | "class" | "likely-class";
  /** The instructor's own files, which may lie among the students'. */
  ignored?: ReadonlySet<string>;
  warn?: Warn;
}

/** Decides whether a file, folder or zip is one submission or a class, and lists who is in it. */
export async function openTarget(path: string, options: TargetOptions): Promise<Target> {
  const name = basename(path);
  if (statSync(path).isDirectory()) return sort(path, listFolder(path, options.ignored), false, options);
  if (!isZip(path)) {
    if (options.shape === "class") throw new UserError(`--class needs a folder or a zip, and ${name} is neither.`);
    const entries = await withNeighbours(path);
    return {
      ...single(name, entries),
      chosenFile: entries.some((one) => one !== entries[0] && isCode(one.path)) ? name : undefined,
    };
  }
  const { entries, close } = await (await import("./files/list-zip.ts")).listZip(path, name);
  try {
    const inside = options.shape === "single" ? entries : ((await downloadWithin(entries)) ?? entries);
    return { ...(await sort(path, inside, true, options)), inner: "", close };
  } catch (error) {
    close();
    throw error;
  }
}

/** A download that was zipped once more, as mail and file shares do. */
async function downloadWithin(entries: readonly Entry[]): Promise<readonly Entry[] | undefined> {
  const [only, another] = unwrap(entries).filter(({ kind }) => kind !== "folder");
  if (!only || another || !isZip(only.path) || findLms(topItems(unwrap(entries)))) return undefined;
  if (only.size > inputLimits.submissionMb * megabyte) return undefined;
  try {
    const inner = await (await import("./files/list-zip.ts")).listZip(await only.read(), only.path);
    return findLms(topItems(unwrap(inner.entries))) ? inner.entries : undefined;
  } catch {
    // It is read again as a student's own zip, which reports what is wrong with it.
    return undefined;
  }
}

async function sort(path: string, entries: readonly Entry[], inZip: boolean, options: TargetOptions): Promise<Target> {
  const { courseFile, shape, warn } = options;
  const name = basename(path);
  const alone = (): Target => single(name, inZip ? unwrap(entries) : entries);
  if (shape === "single") return alone();
  const items = topItems(entries);
  const asClass = async (): Promise<Target> => {
    const download = await readDownload(items, courseFile);
    if (download.handIns.length === 0) throw new UserError(`There is nothing to grade in ${path}.`);
    return { ...download, isClass: true, inner: "", close() {} };
  };
  if (findLms(items)) return asClass();
  if (shape !== "class" && hasCourseFile(entries, courseFile)) {
    if (hasStudentFolders(items, courseFile))
      warn?.(`${name} has a program at its top, so it is one submission. Is it a class? Pass --class.`);
    return alone();
  }

  const work = items.filter((item) => !isPaperwork(item));
  const [only, another] = work;
  if (only && !another && (only.isFolder || (!inZip && isZip(only.name)))) {
    const inside = only.isFolder
      ? await sortWrapped(join(path, only.name), only.entries, inZip, options)
      : await openTarget(join(path, only.name), { courseFile });
    const beside = items.filter(isPaperwork).map((item) => ({ file: item.name, reason: say.besideClass }));
    if (inside?.isClass) {
      return { ...inside, inner: join(only.name, inside.inner), unassigned: [...beside, ...inside.unassigned] };
    }
    inside?.close();
    if (inZip && !shape) return alone();
  }
  // An empty game.c has no entry point, but is still another student's. dist/game.js beside src/game.ts is not.
  const named = work.flatMap((item) => item.entries.filter((entry) => hasCourseFile([entry], courseFile)));
  if (shape || new Set(named.map((entry) => entry.path)).size < named.length) return asClass();
  const workNames = new Set(work.map((item) => item.name));
  const programs = await countPrograms(entries.filter((entry) => workNames.has(entry.path.split("/")[0] ?? "")));
  // With no program anywhere, a lone document is one student's, and several are a class's.
  return programs === 1 || (programs === 0 && work.length === 1) ? alone() : asClass();
}

/** A lone folder on disk with nothing but loose files is one student's, not a wrapper. */
async function sortWrapped(
  path: string,
  entries: readonly Entry[],
  inZip: boolean,
  { courseFile, shape, warn }: TargetOptions,
): Promise<Target | undefined> {
  const items = topItems(entries).filter((item) => !isPaperwork(item));
  const mayWrap = inZip || findLms(items) || items.some(({ name, isFolder }) => isFolder || isZip(name));
  if (!mayWrap || items.length === 0) return undefined;
  const isClass = shape === "class" && hasStudentFolders(items, courseFile);
  return sort(path, entries, inZip, { courseFile, warn, shape: isClass ? shape : undefined });
}

function hasStudentFolders(items: readonly Item[], courseFile: string): boolean {
  return items.filter(({ isFolder, entries }) => isFolder && hasCourseFile(entries, courseFile)).length > 1;
}

function single(id: string, entries: readonly Entry[]): Target {
  return {
    isClass: false,
    inner: "",
    handIns: [{ id, attempts: [{ entries }], notes: [] }],
    unassigned: [],
    close() {},
  };
}
