import { UserError } from "../../core/errors.ts";
import { say as machine } from "../../core/program/machine-messages.ts";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { systemTroubleOf } from "../../core/program/system-trouble.ts";
import { render } from "../../core/text/catalogue.ts";
import { messageOf } from "../message-of.ts";
import { compare, type Entry, isOtherArchive, isZip, unwrap } from "./entry.ts";
import { inputLimits, megabyte } from "./limits.ts";

export interface Loaded {
  files: SubmittedFile[];
  /** One sentence for each thing that was handed in and is not among the files. */
  leftOut: string[];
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
    const { files, leftOut } = await load("The submission", entries, allowance, 0);
    return { files: files.sort((a, b) => compare(a.path, b.path)), leftOut };
  } catch (error) {
    return { files: [], leftOut: [messageOf(error)] };
  }
}

async function load(name: string, entries: readonly Entry[], allowance: Allowance, depth: number): Promise<Loaded> {
  const leftOut: string[] = [];
  const wanted = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.kind === "folder") continue;
    if (wanted.has(entry.path)) leftOut.push(`${entry.path} is there twice, and the first was left out.`);
    if (entry.isClosed) leftOut.push(render(machine.mayNotRead(entry.path), "en"));
    else if (entry.kind === "other") leftOut.push(`${entry.path} is a link or cannot be opened, so it was left out.`);
    else if (isOtherArchive(entry.path)) leftOut.push(`${entry.path} is not a zip, so it was not opened.`);
    else if (isZip(entry.path) || entry.size <= inputLimits.fileMb * megabyte) wanted.set(entry.path, entry);
    else leftOut.push(`${entry.path} is larger than ${inputLimits.fileMb} MB, so it was left out.`);
  }
  spend(name, allowance, [...wanted.values()]);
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
      leftOut.push(trouble ? render(trouble, "en") : `${path} cannot be read: ${messageOf(error)}.`);
    }
  }
  return { files, leftOut };
}

async function unpack({ path, bytes }: SubmittedFile, allowance: Allowance, depth: number): Promise<Loaded> {
  if (depth > inputLimits.zipDepth) {
    throw new UserError(`${path} was refused: zips nest more than ${inputLimits.zipDepth} deep.`);
  }
  const { listZip } = await import("./list-zip.ts");
  return load(`With ${path}, the submission`, unwrap((await listZip(bytes, path)).entries), allowance, depth);
}

function spend(name: string, allowance: Allowance, entries: readonly Entry[]): void {
  const files = allowance.files - entries.length;
  const bytes = entries.reduce((left, { size }) => left - size, allowance.bytes);
  if (files < 0) throw new UserError(`${name} holds more than ${inputLimits.submissionFiles} files.`);
  if (bytes < 0) throw new UserError(`${name} unpacks to more than ${inputLimits.submissionMb} MB.`);
  Object.assign(allowance, { files, bytes });
}
