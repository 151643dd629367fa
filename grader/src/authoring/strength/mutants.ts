import type { GradeOptions } from "../../core/course/grade-options.ts";
import type { Course } from "../../core/course/types.ts";
import type { Program } from "../../core/dialogue/types.ts";
import { applyEdit, describeEdit } from "../../core/edits/edit.ts";
import { editsOf } from "../../core/edits/index.ts";
import { withProgram } from "../../core/program/open.ts";
import { ProgramProblem } from "../../core/program/problem.ts";
import type { RunOptions } from "../../core/program/runtime.ts";
import { ownFiles, type ProgramSource } from "../../core/program/submission.ts";
import type { FixEdit } from "../../core/result/types.ts";
import { readCode } from "../../core/syntax/code.ts";
import type { Edit } from "../../core/syntax/types.ts";
import { transcriptsOf } from "../../grading/courses/transcripts.ts";
import { languages } from "../../languages/index.ts";

export interface Survivor {
  line: number;
  edits: FixEdit[];
  /** How to catch it, where a way was found. */
  remedy?: string;
}

export interface Mutation {
  /** Those that built. */
  tried: number;
  survivors: Survivor[];
}

export interface MutationOptions extends RunOptions, Pick<GradeOptions, "seed"> {
  count: number;
  remedyFor?(mutant: Program): Promise<string | undefined>;
}

/** Slips that a running program with a wrong answer is made of. The other kinds mostly stop the build, or change nothing. */
const telling =
  /^(arithmetic|branches|comparison|constant|extra|first-value|logic|number|off-by-one|order|value|variable)$/;
const impatientCpuMs = 400;

/** Makes small wrong copies of the reference, and lists those that pass every check. Undefined if it cannot be parsed. */
export async function mutate(
  course: Course,
  source: ProgramSource,
  options: MutationOptions,
): Promise<Mutation | undefined> {
  const [file] = ownFiles(source);
  const code = file && (await readCode(file, languages[source.language], options.runtime.parse));
  if (!code) return undefined;
  // Many mutants never end, so they get less time wherever the reference itself needs no more.
  const impatient = { ...options, limits: { ...options.limits, turnCpuMs: impatientCpuMs / 2 } };
  const isQuick = await withProgram(source, course, impatient, (program) => passesAll(course, program, options.seed));
  const limits = isQuick ? { ...options.limits, turnCpuMs: impatientCpuMs } : options.limits;

  const mutation: Mutation = { tried: 0, survivors: [] };
  const edits = lineByLine(editsOf(code).filter(({ kind }) => telling.test(kind)));
  for (const edit of edits.slice(0, 2 * options.count)) {
    if (mutation.tried >= options.count) break;
    const [first, ...rest] = source.files.map((each) =>
      each === file ? { ...each, text: applyEdit(each.text, edit) } : each,
    );
    try {
      await withProgram(
        { ...source, files: [first ?? file, ...rest] },
        course,
        { ...options, limits, isCopy: true },
        async (mutant) => {
          mutation.tried++;
          if (!(await passesAll(course, mutant, options.seed))) return;
          const remedy = await options.remedyFor?.(mutant);
          mutation.survivors.push({ line: edit.line, edits: describeEdit(file.text, edit), remedy });
        },
      );
    } catch (error) {
      if (!(error instanceof ProgramProblem)) throw error;
    }
  }
  return { ...mutation, survivors: mutation.survivors.toSorted((a, b) => a.line - b.line) };
}

/** Each line's edits of one kind take turns with the other lines' and kinds', so that a sample reaches them all. */
function lineByLine(edits: readonly Edit[]): Edit[] {
  const counts = new Map<string, number>();
  const next = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
  return edits
    .map((edit) => ({ edit, round: next(`${edit.line} ${edit.kind}`) }))
    .sort((a, b) => a.round - b.round)
    .map((each) => ({ ...each, place: next(`${each.edit.line} ${each.round}`) }))
    .sort((a, b) => a.round - b.round || a.place - b.place)
    .map(({ edit }) => edit);
}

async function passesAll(course: Course, program: Program, seed: number): Promise<boolean> {
  const files = program.source.files.map(({ path, text }) => ({ path, bytes: new TextEncoder().encode(text) }));
  const context = { program, files, seed, strict: false, transcripts: transcriptsOf(course) };
  // A warning is no sign that the checks saw what the program does.
  const checks = course.phases
    .flatMap((phase) => phase.checks)
    .filter(({ id, points }) => points > 0 && !id.endsWith(".warnings"));
  for (const check of checks) {
    const { status } = await check.run(context);
    if (status === "fail" || status === "blocked") return false;
  }
  return true;
}
