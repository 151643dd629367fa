import { findPhase } from "../../core/course/select-phases.ts";
import type { CliContext } from "../../grading/context.ts";
import { assess } from "../../learn/assess.ts";
import { openCoursework, positionOf, type StudentFlags } from "../../learn/coursework.ts";
import { lookOf } from "../../learn/output.ts";
import { renderReference } from "../../learn/reference.ts";
import { renderProblem } from "../../reports/terminal/failure.ts";

export async function run(context: CliContext, _args: string[], { phase, ...flags }: StudentFlags): Promise<number> {
  const coursework = await openCoursework(context, flags);
  const { course, locale } = coursework.options;
  const look = lookOf(locale);
  const phases = phase === undefined ? course.phases : course.phases.slice(0, findPhase(course, phase) + 1);
  const wanted = phase === undefined ? undefined : phases.at(-1);
  const { result } = await assess(coursework, positionOf(coursework), phases);
  if (result.problem) process.stdout.write(`${renderProblem(result.problem, look)}\n`);
  if (result.status === "error") return 2;
  process.stdout.write(renderReference(coursework, result, look, wanted));
  return 0;
}
