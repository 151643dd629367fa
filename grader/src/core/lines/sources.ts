import { applyEdit } from "../edits/edit.ts";
import { ownFiles, type ProgramSource } from "../program/submission.ts";
import type { SourceFile } from "../result/types.ts";
import { readCode } from "../syntax/code.ts";
import type { Code, Edit } from "../syntax/types.ts";
import type { GradedProgram } from "./types.ts";

const MOST_FILES = 8;

export async function codeOfProgram({ source, language, options }: GradedProgram): Promise<Code[]> {
  const files = ownFiles(source)
    .filter(({ path }) => !path.endsWith(".json"))
    .slice(0, MOST_FILES);
  const read = await Promise.all(files.map((file) => readCode(file, language, options.runtime.parse)));
  return read.filter((code) => code !== undefined);
}

/** `change` gives a file's new text, or nothing to leave it as it is. */
export function withTexts(source: ProgramSource, change: (file: SourceFile) => string | undefined): ProgramSource {
  const [entry, ...others] = source.files;
  const changed = (file: SourceFile): SourceFile => ({ ...file, text: change(file) ?? file.text });
  return { ...source, files: [changed(entry), ...others.map(changed)] };
}

export function withEdit(source: ProgramSource, edit: Edit): ProgramSource {
  return withTexts(source, ({ path, text }) => (path === edit.file ? applyEdit(text, edit) : undefined));
}
