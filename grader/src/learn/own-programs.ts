import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { Course } from "../core/course/types.ts";
import type { LanguageId } from "../core/result/types.ts";
import { languageOf } from "../languages/index.ts";

export interface OwnProgram {
  language: LanguageId;
  path: string;
}

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The source files at the top of the work folder, the last saved first. */
export function programsIn(folder: string): OwnProgram[] {
  const savedAt = ({ path }: OwnProgram) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const programs = namesIn(folder).flatMap((name) => {
    const language = /^[.#]/.test(name) ? undefined : languageOf(name);
    return language ? [{ language: language.id, path: join(folder, name) }] : [];
  });
  return programs.toSorted((a, b) => savedAt(b) - savedAt(a));
}

export const isProgramOf = ({ file }: Course, { path }: OwnProgram): boolean =>
  basename(path, extname(path)).toLowerCase() === file.toLowerCase();

/** The course's file in any language and letter case, whoever put it in the work folder. */
export function existingPrograms({ folder, options }: { folder: string; options: { course: Course } }): OwnProgram[] {
  return programsIn(folder).filter((program) => isProgramOf(options.course, program));
}
