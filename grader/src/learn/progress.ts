import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { UserError } from "../core/errors.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { Locale } from "../core/text/catalogue.ts";
import { locales } from "../core/text/locales.ts";
import { phrases } from "../core/text/phrases.ts";
import { languages } from "../languages/index.ts";

export interface Progress {
  version: 1;
  /** The last `--course`: a built-in id, or a path from the work folder, which always holds a slash. */
  course?: string;
  /** The last `--locale`. */
  locale?: Locale;
  /** By course id. */
  places: Record<string, Place>;
}

/** Where a student stands in one course. */
export interface Place {
  language: LanguageId;
  /** The id of the phase that they are working on. */
  phase: string;
  /** How many hints they have seen, by check id. */
  hints: Record<string, number>;
}

const say = phrases("progress", {
  damaged: (path: string) => `${path} is damaged. Delete it and try again; your program is not in that file.`,
  newer: (path: string) => `${path} was written by a newer hilo. Update this copy to carry on.`,
});

export function readProgress(folder: string): Progress {
  const progress = progressUnlessDamaged(folder);
  if (!progress) throw new UserError(say.damaged(progressFile(folder)));
  return progress;
}

export function progressUnlessDamaged(folder: string): Progress | undefined {
  const path = progressFile(folder);
  if (!existsSync(path)) return { version: 1, places: {} };
  const stored = parseJson(new TextDecoder().decode(readFileSync(path)));
  if (isRecord(stored) && Number(stored.version) > 1) throw new UserError(say.newer(path));
  return isProgress(stored) ? stored : undefined;
}

/** Reads the file afresh, since another terminal may have changed it, and replaces it whole. */
export function updateProgress(folder: string, change: (progress: Progress) => void): void {
  const progress = readProgress(folder);
  change(progress);
  if (!existsSync(progressFile(folder))) {
    mkdirSync(recordsOf(folder), { recursive: true });
    writeFileSync(join(recordsOf(folder), ".gitignore"), "lesson.html\n");
  }
  writeFileAtomic.sync(progressFile(folder), `${JSON.stringify(progress, null, 2)}\n`);
}

/** Holds all that hilo keeps in a work folder. It is hidden, so a grader does not take old copies for the program. */
export const recordsOf = (folder: string): string => join(folder, ".hilo");

export const progressFile = (folder: string): string => join(recordsOf(folder), "progress.json");

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// Checked by hand, since a schema library would slow the start of every command.
function isProgress(value: unknown): value is Progress {
  if (!isRecord(value) || value.version !== 1 || !isRecord(value.places)) return false;
  if (value.locale !== undefined && !locales.some((locale) => locale === value.locale)) return false;
  return ["string", "undefined"].includes(typeof value.course) && Object.values(value.places).every(isPlace);
}

function isPlace(value: unknown): boolean {
  if (!isRecord(value) || typeof value.phase !== "string" || !isRecord(value.hints)) return false;
  return Object.hasOwn(languages, String(value.language)) && Object.values(value.hints).every(Number.isInteger);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
