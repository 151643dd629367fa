import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { CourseProgram, Phase } from "../../core/course/types.ts";
import { languageOf } from "../../languages/index.ts";
import { readCourseFile } from "./files.ts";

export function startersOf(phase: Phase): CourseProgram[] {
  const { folder, starters = join(folder, "starter") } = phase;
  return programsIn(phase, starters);
}

export function solutionsOf(phase: Phase): CourseProgram[] {
  return programsIn(phase, phase.solutions);
}

function programsIn(phase: Phase, folder: string | null | undefined): CourseProgram[] {
  if (!folder || !existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => {
    const language = languageOf(name);
    const path = join(folder, name);
    const bytes = language && readCourseFile(phase, path);
    return language && bytes ? [{ language: language.id, path, bytes }] : [];
  });
}
