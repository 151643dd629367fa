import type { CliContext } from "../../grading/context.ts";
import { assess, phasesSoFar, withLines } from "../../learn/assess.ts";
import { openCoursework, positionOf, type StudentFlags } from "../../learn/coursework.ts";
import { verdict } from "../../learn/feedback.ts";
import { say } from "../../learn/feedback-text.ts";
import { askForHint, renderHints } from "../../learn/hints.ts";
import { lookOf, print } from "../../learn/output.ts";
import { placesOf } from "../../reports/places.ts";
import { renderProblem } from "../../reports/terminal/failure.ts";
import { page } from "../../reports/terminal/layout.ts";
import { quotePlace } from "../../reports/terminal/source.ts";

export async function run(context: CliContext, _args: string[], flags: StudentFlags): Promise<number> {
  const coursework = await openCoursework(context, flags);
  const position = positionOf(coursework);
  const look = lookOf(coursework.options.locale);
  let found = await assess(coursework, position, phasesSoFar(coursework, position));
  // Someone who works without `learn` never presses its key for the next phase.
  if (!found.failure && !found.result.problem)
    found = await assess(coursework, position, coursework.options.course.phases);
  found = await withLines(found);
  const { failure, result } = found;
  if (result.problem) process.stdout.write(`${renderProblem(result.problem, look, result.sources)}\n`);
  if (result.status === "error") return 2;
  if (failure) {
    const { number, title } = failure.phase;
    const heading = say.phase(number, coursework.options.course.phases.length, title);
    print(coursework, heading, verdict(coursework, position, found).text, "");
    for (const place of placesOf(failure.check))
      process.stdout.write(`${page([quotePlace(place, result.sources ?? [], look)])}\n`);
  } else if (found.advice) print(coursework, say.advice, found.advice.title, "");
  const hints = askForHint(coursework, found);
  process.stdout.write(renderHints(coursework, found, hints, look));
  if (hints.next) print(coursework, "", (hints.next === "hint" ? say.moreHints : say.runForExample)(context.launcher));
  return 0;
}
