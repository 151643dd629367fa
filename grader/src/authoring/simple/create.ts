import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { LanguageId } from "../../core/result/types.ts";
import { FileError } from "../../grading/config/file-error.ts";
import { languages } from "../../languages/index.ts";
import { lesson, task } from "./sample.ts";

/** Writes a small assignment that works as it is, for an instructor to make their own. Returns its files. */
export function createCourse(folder: string, language: LanguageId): string[] {
  const title = basename(folder);
  const id = idFor(title);
  const { extensions, samples } = languages[language];
  const program = id + extensions[0];
  const manifest = { version: 1, id, title, points: 100, draws: { outcomes: 10 } };
  const files = {
    "course.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "README.md": lesson(title),
    [`solution/${program}`]: samples.solution,
    [`starter/${program}`]: samples.starter(task),
    "inputs/small.txt": "5\n",
    "inputs/negative.txt": "-20\n",
  };
  writeNewCourse(folder, files);
  return Object.keys(files);
}

export const idFor = (title: string): string =>
  (title.toLowerCase().match(/[a-z0-9_]+/g) ?? ["assignment"]).join("-").slice(0, 64);

export function writeNewCourse(folder: string, files: Readonly<Record<string, string>>): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new FileError({ file: folder }, "This folder is not empty. Name a new one.");
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: "wx" });
  }
}
