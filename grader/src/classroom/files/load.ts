import { UserError } from "../../core/errors.ts";
import { say as machine } from "../../core/program/machine-messages.ts";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { systemTroubleOf } from "../../core/program/system-trouble.ts";
import type { Text } from "../../core/text/catalogue.ts";
import { messageOf } from "../message-of.ts";
import { say, zipRefusal } from "../notes.ts";
import { compare, type Entry, isOtherArchive, isZip, unwrap } from "./entry.ts";
import { inputLimits, megabyte } from "./limits.ts";

export interface Loaded {
  files: SubmittedFile[];
  /** One sentence for each thing that was handed in and is not among the files. */
  leftOut: Text[];
}

/** What one submission may still take up. Zips inside it draw on the same allowance. */
interface Allowance {
  files: number;
  bytes: number;
}

/** Reads one submission into memory, with its zips unpacked. */
export async function loadFiles(entries: readonly Entry[]): Promise<Loaded> {
  try {
    const allowance = { files: inputLimits.submissionFiles, bytes: inputLimits.submissionMb * megabyte };
    const { files, leftOut } = await load(entries, allowance, 0);
    return { files: files.sort((a, b) => compare(a.path, b.path)), leftOut };
  } catch (error) {
    return { files: [], leftOut: [error instanceof UserError ? error.text : messageOf(error)] };
  }
}

async function load(entries: readonly Entry[], allowance: Allowance, depth: number): Promise<Loaded> {
  const leftOut: Text[] = [];
  const wanted = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.kind === "folder") continue;
    if (wanted.has(entry.path)) leftOut.push(say.files.twice(entry.path));
    if (entry.isClosed) leftOut.push(machine.mayNotRead(entry.path));
    else if (entry.kind === "other") leftOut.push(say.files.link(entry.path));
    else if (isOtherArchive(entry.path)) leftOut.push(say.files.notZip(entry.path));
    else if (isZip(entry.path) || entry.size <= inputLimits.fileMb * megabyte) wanted.set(entry.path, entry);
    else leftOut.push(say.files.tooLarge(entry.path, inputLimits.fileMb));
  }
  spend(allowance, [...wanted.values()]);
  const files: SubmittedFile[] = [];
  for (const { path, read } of wanted.values()) {
    try {
      const file = { path, bytes: await read() };
      const inner = isZip(path) ? await unpack(file, allowance, depth + 1) : { files: [file], leftOut: [] };
      // A zip among other files becomes a folder, so that it replaces none of them.
      const folder = isZip(path) && wanted.size > 1 ? `${path}/` : "";
      files.push(...inner.files.map((one) => ({ ...one, path: folder + one.path })));
      leftOut.push(...inner.leftOut);
    } catch (error) {
      const trouble = error instanceof UserError ? error.text : systemTroubleOf(error);
      leftOut.push(trouble ?? say.files.unreadable(path, messageOf(error)));
    }
  }
  return { files, leftOut };
}

async function unpack({ path, bytes }: SubmittedFile, allowance: Allowance, depth: number): Promise<Loaded> {
  if (depth > inputLimits.zipDepth) {
    throw new UserError(zipRefusal(path, say.zips.deepZips(inputLimits.zipDepth)));
  }
  const { listZip } = await import("./list-zip.ts");
  return load(unwrap((await listZip(bytes, path)).entries), allowance, depth);
}

function spend(allowance: Allowance, entries: readonly Entry[]): void {
  const files = allowance.files - entries.length;
  const bytes = entries.reduce((left, { size }) => left - size, allowance.bytes);
  if (files < 0) throw new UserError(say.files.tooMany(inputLimits.submissionFiles));
  if (bytes < 0) throw new UserError(say.files.tooMuch(inputLimits.submissionMb));
  Object.assign(allowance, { files, bytes });
}
