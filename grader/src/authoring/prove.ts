import { basename } from "node:path";
import type { GradeOptions } from "../core/course/grade-options.ts";
import { findPhase } from "../core/course/select-phases.ts";
import type { Course, CourseProgram, Phase } from "../core/course/types.ts";
import type { SubmittedFile } from "../core/program/submission.ts";
import type { LanguageId, SubmissionResult } from "../core/result/types.ts";
import { solutionsOf, startersOf } from "../grading/courses/programs.ts";
import { gradeSubmission } from "../grading/grade-submission.ts";
import { languages } from "../languages/index.ts";
import { type Claim, claim, earnsNothing, fails, idsAreUnique, passes, pointsAddUp } from "./claims.ts";

export type ProofOptions = Omit<GradeOptions, "course" | "phases"> & {
  /** False where transcripts alone may define the course, as an imported one's do. */
  needsSolution?: boolean;
  /** Leaves out the programs in any other language. */
  onlyIn?: readonly LanguageId[];
};
type Grade = (files: readonly SubmittedFile[], phases: readonly Phase[], strict?: boolean) => Promise<SubmissionResult>;

/** Grades a course's own programs against it. With `onlyPhase`, just the programs of the phase with that id. */
export async function proveCourse(course: Course, options: ProofOptions, onlyPhase?: string): Promise<Claim[]> {
  const only = onlyPhase === undefined ? undefined : findPhase(course, onlyPhase);
  const chosen = course.phases.filter((_, index) => only === undefined || index === only);
  const grade: Grade = (files, phases, strict = false) =>
    gradeSubmission({ id: course.file, files }, { ...options, course, phases, strict, points: {} });

  const claims = [pointsAddUp(course), idsAreUnique(course)];
  const last = course.phases.slice(only ?? -1);
  if ((options.needsSolution ?? true) || last.some((phase) => solutionsOf(phase).length > 0))
    claims.push(hasSolution(last));
  const used = new Set<LanguageId>();
  const isWanted = ({ language }: CourseProgram): boolean => options.onlyIn?.includes(language) ?? true;
  for (const phase of chosen) {
    for (const solution of solutionsOf(phase).filter(isWanted)) {
      claims.push(...(await proveSolution(course, phase, solution, grade)));
      used.add(solution.language);
    }
    for (const starter of startersOf(phase).filter(isWanted)) {
      claims.push(...(await proveStarter(course, phase, starter, grade)));
      used.add(starter.language);
    }
  }
  // JavaScript needs nothing installed.
  for (const language of used.size > 0 ? used : ["js" as const]) {
    const { name, extensions } = languages[language];
    const file = { path: course.file + extensions[0], bytes: Buffer.from(languages[language].samples.empty) };
    const result = await grade([file], chosen);
    // The instructor's driver needs the student's functions in order to build.
    const cannotBuild = result.status === "build-failed" && (course.provided?.length ?? 0) > 0;
    claims.push(claim(`an empty ${name} program earns 0`, cannotBuild ? undefined : earnsNothing(result)));
  }
  return claims;
}

/** A later phase's solution has to pass the earlier ones, so it stands for them too. */
function hasSolution(phases: readonly Phase[]): Claim {
  const found = phases.some((phase) => solutionsOf(phase).length > 0);
  const folder = phases[0]?.solutions;
  const fix = folder ? `Put a reference program in ${folder}.` : 'Give the phase a "solutions" folder that holds one.';
  return claim(`there is a solution for ${phases[0]?.id}`, found ? undefined : fix);
}

async function proveSolution(course: Course, phase: Phase, program: CourseProgram, grade: Grade): Promise<Claim[]> {
  const count = course.phases.indexOf(phase) + 1;
  const reached = course.phases.slice(0, count);
  const next = course.phases[count];
  const name = `${phase.id}: the solution ${basename(program.path)}`;
  const files = filesOf(program);
  const result = await grade(files, course.phases.slice(0, count + 1));
  return [
    claim(`${name} passes ${span(count)}`, passes(result, reached)),
    claim(`${name} passes ${span(count)} under --strict`, passes(await grade(files, reached, true), reached)),
    ...(next ? [claim(`${name} fails ${next.id}`, fails(result, next))] : []),
  ];
}

async function proveStarter(course: Course, phase: Phase, program: CourseProgram, grade: Grade): Promise<Claim[]> {
  const earlier = course.phases.slice(0, course.phases.indexOf(phase));
  const name = `${phase.id}: the starter ${basename(program.path)}`;
  const result = await grade(filesOf(program), [...earlier, phase]);
  return [
    ...(earlier.length > 0 ? [claim(`${name} passes ${span(earlier.length)}`, passes(result, earlier))] : []),
    claim(`${name} fails ${phase.id}`, fails(result, phase)),
  ];
}

const filesOf = ({ path, bytes }: CourseProgram): SubmittedFile[] => [{ path: basename(path), bytes }];

const span = (count: number): string => (count === 1 ? "phase 1" : `phases 1 to ${count}`);
