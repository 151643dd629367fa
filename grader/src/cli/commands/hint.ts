import type { CliContext } from "../../grading/context.ts";
import { assess, phasesSoFar } from "../../learn/assess.ts";
import { openDesk, positionOf, type StudentFlags } from "../../learn/desk.ts";
import { verdict } from "../../learn/feedback.ts";
import { say } from "../../learn/feedback-text.ts";
import { askForHint, renderHints } from "../../learn/hints.ts";
import { lookOf, print } from "../../learn/output.ts";
import { renderProblem } from "../../reports/terminal/failure.ts";

export async function run(context: CliContext, _args: string[], flags: StudentFlags): Promise<number> {
  const desk = await openDesk(context, flags);
  const position = positionOf(desk);
  const look = lookOf(desk.options.locale);
  let found = await assess(desk, position, phasesSoFar(desk, position));
  // Someone who works without `learn` never presses its key for the next phase.
  if (!found.failure && !found.result.problem) found = await assess(desk, position, desk.options.course.phases);
  const { failure, result } = found;
  if (result.problem) process.stdout.write(`${renderProblem(result.problem, look)}\n`);
  if (result.status === "error") return 2;
  if (failure) {
    const { number, title } = failure.phase;
    const heading = say.phase(number, desk.options.course.phases.length, title);
    print(desk, heading, verdict(desk, position, found).text, "");
  } else if (found.advice) print(desk, say.advice, found.advice.title, "");
  const hints = askForHint(desk, found);
  process.stdout.write(renderHints(desk, found, hints, look));
  if (hints.seen.length < hints.count) print(desk, "", say.moreHints(context.launcher));
  return 0;
}
