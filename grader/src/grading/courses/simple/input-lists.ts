import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { FileError } from "../../config/file-error.ts";
import { readTextFile } from "../../config/text-file.ts";
import { isLitter } from "../../submission/read.ts";

export interface InputList {
  name: string;
  file: string;
  /** `null` is the end of input. */
  lines: (string | null)[];
}

/** The check that a course with draws has beside its lists. */
export const seededCheck = "seeded";

/** Typed as `[[end of input]]`, in a list and in a transcript alike. */
export const endOfInput = "end of input";
const mostLines = 1000;

export function readInputLists(folder: string): InputList[] {
  return textFilesIn(join(folder, "inputs")).map((file) => {
    const name = basename(file).slice(0, -".txt".length);
    if (name.includes(".") || name === seededCheck) {
      throw new FileError({ file }, `Rename this list: its name can hold no dot, and cannot be "${seededCheck}".`);
    }
    const text = readTextFile(file);
    const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
    if (lines.length > mostLines) throw new FileError({ file }, `A list can have up to ${mostLines} lines.`);
    const isEnd = (line: string): boolean => line.toLowerCase() === `[[${endOfInput}]]`;
    return { name, file, lines: lines.map((line) => line.trim()).map((line) => (isEnd(line) ? null : line)) };
  });
}

export function textFilesIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /\.txt$/i.test(name) && !name.startsWith(".") && !isLitter(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => join(folder, name));
}
