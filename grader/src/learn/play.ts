import { randomInt } from "node:crypto";
import type { Move, Player, Program, Session } from "../core/dialogue/types.ts";
import { withProgram } from "../core/program/open.ts";
import { ProgramProblem } from "../core/program/problem.ts";
import type { Submission } from "../core/program/submission.ts";
import type { Problem } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { findProgram } from "../grading/submission/find-program.ts";
import { languages } from "../languages/index.ts";
import { renderProblem } from "../reports/terminal/failure.ts";
import { page } from "../reports/terminal/layout.ts";
import { quoteTool } from "../reports/terminal/quote.ts";
import { createConsole } from "./console.ts";
import type { Coursework } from "./coursework.ts";
import type { Keyboard } from "./keyboard.ts";
import { lookOf, print } from "./output.ts";

export type PlayValues = Readonly<Record<string, string | undefined>>;

const say = phrases("play", {
  finished: "[The program ended.]",
  crashed: (reason: string) => `[The program crashed: ${reason}]`,
  waiting: "[The program was still waiting for input, and was stopped.]",
  stuck: "[The program is stuck: it kept running without asking for anything, and was stopped.]",
  endless: "[The program printed without end, and was stopped.]",
  errorOutput: "It wrote this to the error stream (stderr):",
});

/** Builds a submission and plays one game. False when it does not build. */
export async function playOnce(
  coursework: Coursework,
  submission: Submission,
  values: PlayValues,
  keyboard: Keyboard,
): Promise<boolean> {
  return withBuilt(coursework, submission, async (program) => {
    await playGame(coursework, program, values, keyboard);
  });
}

/** Runs `use` on the built program, or prints why there is none and returns false. */
export async function withBuilt(
  coursework: Coursework,
  submission: Submission,
  use: (program: Program) => Promise<void>,
): Promise<boolean> {
  const { course, locale } = coursework.options;
  const refuse = (problem: Problem) => {
    process.stdout.write(renderProblem(problem, lookOf(locale)));
    return false;
  };
  const found = findProgram(submission, course);
  if ("problem" in found) return refuse(found.problem.describe(locale));
  try {
    await withProgram(found.source, course, coursework.options, use);
    return true;
  } catch (error) {
    if (!(error instanceof ProgramProblem)) throw error;
    return refuse(error.describe(locale, languages[found.source.language]));
  }
}

/** One game on the terminal: the course's own player if `values` ask for a replay, else the person at the keyboard. */
export async function playGame(
  coursework: Coursework,
  program: Program,
  values: PlayValues,
  keyboard: Keyboard,
): Promise<Session> {
  const look = lookOf(coursework.options.locale);
  const prepared = await coursework.options.course.play?.prepare(program, values);
  const terminal = createConsole(look.colour);
  const person: Player = async (turns): Promise<Move> => {
    const typed = await keyboard.ask(terminal.takePrompt());
    if (typed.kind === "line") return { ...typed, draws: prepared?.redraw?.(turns.at(-1)?.output ?? "", typed.line) };
    return typed.kind === "end" ? { kind: "end-of-input" } : typed;
  };
  const player = prepared?.player ? terminal.echoing(prepared.player) : person;
  terminal.write(prepared?.opening ?? "");
  const session = await program.play(prepared?.plan ?? { draws: [], run: randomInt(1e6) }, player, terminal.write);
  terminal.finish();
  terminal.write(prepared?.closing?.(session) ?? "");
  print(coursework, "", endingOf(session));
  if (session.errorOutput.trim()) {
    print(coursework, say.errorOutput);
    process.stdout.write(page([quoteTool(session.errorOutput, look, 40)]));
  }
  return session;
}

export function endingOf({ ending }: Session): Text {
  if (ending.kind === "crashed") return say.crashed(ending.reason);
  return ending.kind === "endless-output" ? say.endless : say[ending.kind];
}
