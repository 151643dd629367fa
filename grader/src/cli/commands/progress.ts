import type { CliContext } from "../../grading/context.ts";
import { assess } from "../../learn/assess.ts";
import { say as begin } from "../../learn/begin-text.ts";
import { findPosition, openCoursework, type StudentFlags, words } from "../../learn/coursework.ts";
import { progressBar } from "../../learn/feedback.ts";
import { say } from "../../learn/feedback-text.ts";
import { learnCommand, lookOf, print } from "../../learn/output.ts";
import { fraction } from "../../reports/numbers.ts";
import { renderProblem } from "../../reports/terminal/failure.ts";
import { cell, widest } from "../../reports/terminal/layout.ts";
import { paint } from "../../reports/terminal/look.ts";

export async function run(context: CliContext, _args: string[], flags: StudentFlags): Promise<number> {
  const coursework = await openCoursework(context, flags);
  const { course, locale } = coursework.options;
  const look = lookOf(locale);
  const position = findPosition(coursework);
  const found = position && (await assess(coursework, position, course.phases));
  const rows = course.phases.map((phase, at) => {
    const result = found?.result.phases.find(({ id }) => id === phase.id);
    const state = result?.passed ? say.states.passed : phase.optional ? say.states.optional : say.states.open;
    const points = result ? fraction(result.score, result.maxScore) : "";
    const here = phase === position?.current ? say.states.here : "";
    const cells = [`${at + 1}`, phase.title, state, points, here].map((text) => words(coursework, text));
    return { cells, tone: result?.passed ? ("good" as const) : undefined };
  });
  const widthOf = (column: number) => widest(rows.map(({ cells }) => cells[column] ?? ""));
  const lines = rows.map(({ cells, tone }) =>
    paint(`  ${cells.map((text, column) => cell(text, widthOf(column))).join("  ")}`.trimEnd(), tone, look),
  );
  process.stdout.write(
    `${words(coursework, course.title)}  ${progressBar(coursework, found, look)}\n\n${lines.join("\n")}\n\n`,
  );
  if (!found) print(coursework, begin.thenLearn(learnCommand(coursework)));
  else if (found.result.problem) process.stdout.write(renderProblem(found.result.problem, look));
  else print(coursework, say.total(fraction(found.result.score ?? 0, found.result.maxScore)));
  return found?.result.status === "error" ? 2 : 0;
}
