import type { GradeOptions } from "../core/course/grade-options.ts";
import type { Player, Program } from "../core/dialogue/types.ts";
import { UserError } from "../core/errors.ts";
import { withProgram } from "../core/program/open.ts";
import { ProgramProblem } from "../core/program/problem.ts";
import type { Submission } from "../core/program/submission.ts";
import { render } from "../core/text/catalogue.ts";
import { findProgram } from "../grading/submission/find-program.ts";
import { languages } from "../languages/index.ts";
import { endingOf, type PlayValues } from "../learn/play.ts";
import type { GameConsole } from "./console.ts";
import { say } from "./text.ts";

/** `--secret 73 --guesses 11`, as the course's own options. */
export function playValuesOf(args: readonly string[]): PlayValues {
  const words = args.flatMap((arg) => (/^--[\w-]+=/.test(arg) ? arg.split(/=(.*)/s, 2) : [arg]));
  return Object.fromEntries(
    words.flatMap((word, at) => (at % 2 === 0 ? [[word.replace(/^--/, ""), words[at + 1]]] : [])),
  );
}

/** Builds a program and plays one game in the console, until `signal` stops it. */
export async function playInConsole(
  submission: Submission,
  values: PlayValues,
  options: GradeOptions,
  screen: GameConsole,
  signal: AbortSignal,
): Promise<void> {
  const { course, locale } = options;
  screen.clear();
  screen.note(render(say.building, locale));
  const found = findProgram(submission, course);
  try {
    if ("problem" in found) throw found.problem;
    await withProgram(found.source, course, options, (program) => playGame(program, values, options, screen, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof ProgramProblem) {
      const { message, toolOutput, explanation } = error.describe(
        locale,
        "source" in found ? languages[found.source.language] : undefined,
      );
      if (error.details.status === "build-failed") screen.clear();
      screen.note(message);
      if (toolOutput) screen.note(toolOutput, "tool");
      if (explanation) screen.note(explanation);
    } else screen.note(error instanceof UserError ? render(error.text, locale) : String(error));
  }
}

async function playGame(
  program: Program,
  values: PlayValues,
  { course, locale }: GradeOptions,
  screen: GameConsole,
  signal: AbortSignal,
): Promise<void> {
  const prepared = await course.play?.prepare(program, values);
  signal.throwIfAborted();
  screen.clear();
  screen.write(prepared?.opening ?? "");
  const player: Player = async (turns) => {
    const move = await (prepared?.player ? prepared.player(turns) : screen.ask());
    if (prepared?.player) screen.echo(move);
    else if (move.kind === "line") return { ...move, draws: prepared?.redraw?.(turns.at(-1)?.output ?? "", move.line) };
    return move;
  };
  const session = await program.play(
    prepared?.plan ?? { draws: [], run: Math.floor(Math.random() * 1e6) },
    player,
    screen.write,
  );
  signal.throwIfAborted();
  screen.write(prepared?.closing?.(session) ?? "");
  if (session.errorOutput.trim()) screen.note(session.errorOutput.trim(), "tool");
  screen.note(render(endingOf(session), locale));
}
