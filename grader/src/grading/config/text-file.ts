import { readFileSync, statSync } from "node:fs";
import { FileError } from "./file-error.ts";

const largestBytes = 1_000_000;

/** Reads a file that an instructor wrote, without its byte-order mark and with plain line endings. */
export function readTextFile(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new FileError({ file }, "This is not a file.");
  if (stats.size > largestBytes) throw new FileError({ file }, "This file is over 1 MB, which is the limit.");
  const text = new TextDecoder().decode(readFileSync(file));
  if (/[\0\ufffd]/.test(text)) throw new FileError({ file }, "This file is not UTF-8 text. Save it again as UTF-8.");
  return text.replace(/\r\n?/g, "\n");
}
