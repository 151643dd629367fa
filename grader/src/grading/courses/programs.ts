import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { CourseProgram, Phase } from "../../core/course/types.ts";
import { languageOf } from "../../languages/index.ts";

export function startersOf({ folder, starters = join(folder, "starter") }: Phase): CourseProgram[] {
  return programsIn(starters);
}

export function solutionsOf({ solutions }: Phase): CourseProgram[] {
  return programsIn(solutions);
}

function programsIn(folder: string | null | undefined): CourseProgram[] {
  if (!folder || !existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => {
    const language = languageOf(name);
    return language ? [{ language: language.id, path: join(folder, name) }] : [];
  });
}
