import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { UserError } from "../../core/errors.ts";
import type { SubmissionResult } from "../../core/result/types.ts";
import { hashOf } from "../fingerprint.ts";
import { messageOf } from "../message-of.ts";
import type { Override } from "../sheets/overrides.ts";
import type { Warn } from "../types.ts";
import { findFile } from "./find-file.ts";

/** For each row ever used, the digest of the submission that it was first used on. */
export type Seen = Record<string, string>;

export function seenPathOf(overridesPath: string): string {
  return `${overridesPath.replace(/\.csv$/i, "")}.seen.json`;
}

/** A student's rows as they apply to this submission. A row that is new is noted in `seen`. */
export function asSeen(
  overrides: readonly Override[],
  { digest = "", chosenFile }: SubmissionResult,
  seen: Seen,
): Override[] {
  return overrides.map((override) => {
    // An extension is given before the work that it is for.
    if ("late" in override) return override;
    const key = rowKey(override);
    seen[key] ??= digest;
    const file = "file" in override && chosenFile && findFile(override.file, [chosenFile.path]);
    return { ...override, ...(file && { file }), stale: seen[key] !== digest || undefined };
  });
}

export function readSeen(path: string): Seen {
  if (!existsSync(path)) return {};
  try {
    const { version, rows } = JSON.parse(readFileSync(path, "utf8"));
    if (version !== 1 || typeof rows !== "object") throw new Error("another version of hilo wrote it");
    return { ...rows };
  } catch (error) {
    throw new UserError(
      `${path} cannot be read (${messageOf(error)}). Delete it to accept the overrides as they stand.`,
    );
  }
}

export function writeSeen(path: string, rows: Seen, warn: Warn): void {
  try {
    writeFileAtomic.sync(path, `${JSON.stringify({ version: 1, rows }, null, 2)}\n`);
  } catch (error) {
    warn(`${basename(path)} cannot be written (${messageOf(error)}), so changed submissions will not be noticed.`);
  }
}

/** Editing a row's points or reason makes it a new decision. Moving the row does not. */
export function rowKey({ line: _line, stale: _stale, ...decision }: Override): string {
  return hashOf(decision);
}
