import { basename } from "node:path";
import type { Course } from "../../core/course/types.ts";
import { solutionsOf } from "../../grading/courses/programs.ts";
import { readGames } from "../../grading/courses/simple/checked-games.ts";
import { readInputLists } from "../../grading/courses/simple/input-lists.ts";
import { readManifest } from "../../grading/courses/simple/manifest.ts";
import { findProgram } from "../../grading/submission/find-program.ts";
import { referenceFileOf, withReference } from "../simple/open-reference.ts";
import { lessonNotes } from "./lesson-notes.ts";
import { matchNotes } from "./match-notes.ts";
import { type Mutation, type MutationOptions, mutate } from "./mutants.ts";
import { remediesFor } from "./remedies.ts";

/** How good a proven course's checks are. It is advice, and fails nothing. */
export interface Strength {
  mutation?: Mutation;
  notes: string[];
}

export async function strengthOfSimple(folder: string, course: Course, options: MutationOptions): Promise<Strength> {
  const manifest = readManifest(folder);
  const games = readGames(folder, manifest);
  const uncalled = Object.keys(manifest.value.functions)
    .filter((name) => !games.some(({ call }) => call?.function === name))
    .map((name) => `course.json: No check calls the function ${name}.`);
  if (!referenceFileOf(folder)) {
    const note =
      "solution/: There is no reference program, so nothing shows that the checks can be passed, or what they miss.";
    return { notes: [note, ...uncalled, ...lessonNotes(folder, games, undefined)] };
  }
  return withReference(folder, options, async (reference) => {
    const { source } = reference.program;
    const remedyFor = remediesFor(reference, readInputLists(folder, manifest), games);
    const onMatch = manifest.value.strict ? [] : matchNotes(games, source.files.map(({ text }) => text).join("\n"));
    return {
      mutation: options.count > 0 ? await mutate(course, source, { ...options, remedyFor }) : undefined,
      notes: [...uncalled, ...onMatch, ...lessonNotes(folder, games, reference)],
    };
  });
}

/** A course that is code has no lists to vary, so its survivors come with no remedy. */
export async function strengthOfFull(course: Course, options: MutationOptions): Promise<Strength> {
  const [solution] = course.phases.slice(-1).flatMap(solutionsOf);
  if (!solution || options.count === 0) return { notes: [] };
  const found = findProgram(
    { id: course.file, files: [{ path: basename(solution.path), bytes: solution.bytes }] },
    course,
  );
  return { mutation: "source" in found ? await mutate(course, found.source, options) : undefined, notes: [] };
}
