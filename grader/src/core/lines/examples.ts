// The course's transcripts, as games that tell an edit that helps from one that only changes something.
import type { Move, Plan, Session } from "../dialogue/types.ts";
import type { ProgramSource } from "../program/submission.ts";
import type { CheckResult, Turn } from "../result/types.ts";
import { type LinePattern, patternsOf } from "../transcript/line-pattern.ts";
import type { Copies } from "./copies.ts";
import { isBegun } from "./proof.ts";
import type { Game } from "./recording.ts";
import type { Graded, GradedProgram } from "./types.ts";

export interface Example {
  plan: Plan;
  moves: Move[];
  /** By turn. */
  lines: LinePattern[][];
}

const MOST_EXAMPLES = 4;

/** Each with the game that the program, as it is, makes of it. */
export async function examplesOn(
  copies: Copies,
  program: GradedProgram,
  { result, games }: Graded,
  target: CheckResult,
): Promise<[Example, Game][]> {
  // A slip can block every later phase, so one is also taken as reached if its words are in the source.
  const written = phasesWritten(program);
  const last = result.phases.findLastIndex(
    ({ id, checks }) => written.includes(id) || checks.some((check) => check === target || isBegun(result, check)),
  );
  const reached = result.phases.slice(0, last + 1).map(({ id }) => id);
  const played: [Example, Game][] = [];
  for (const example of examplesFor(program, games, reached)) {
    const game = await copies.playUnedited(example);
    if (game) played.push([example, game]);
  }
  return played;
}

/** Of these phases. Transcripts that begin alike share a game, and lines that a student has in other words are left out. */
function examplesFor(
  { options, transcripts, source }: GradedProgram,
  games: readonly Game[],
  phaseIds: readonly string[],
): Example[] {
  const own = ownOpening(games);
  const isWritten = writtenIn(source);
  const staged = phaseIds.flatMap((id) =>
    Object.values(transcripts[id] ?? {}).flatMap((transcript) => {
      const stage = options.course.stage?.(transcript, id, phaseIds);
      const opening = (own ?? stage?.opening ?? []).map((input): Turn => ({ output: "", input }));
      return stage ? [{ plan: stage.plan, turns: [...opening, ...transcript.turns] }] : [];
    }),
  );
  const examples = new Map<string, Example>();
  for (const { plan, turns } of staged.toSorted((a, b) => b.turns.length - a.turns.length)) {
    const moves = turns.flatMap(({ input }): Move[] =>
      typeof input === "string" ? [{ kind: "line", line: input }] : [],
    );
    const key = [plan, ...moves].map((part) => JSON.stringify(part)).join("");
    const example = [...examples].find(([other]) => other.startsWith(key))?.[1] ?? { plan, moves, lines: [] };
    if (example.moves === moves) examples.set(key, example);
    for (const [at, { output }] of turns.entries()) {
      example.lines[at] = [...(example.lines[at] ?? []), ...patternsOf(output).filter(isWritten)];
    }
  }
  return [...examples.values()].filter(({ lines }) => lines.flat().length > 0).slice(0, MOST_EXAMPLES);
}

/** The answers with which most games began, if the program asks questions of its own: a name, or a key to start. */
function ownOpening(games: readonly Game[]): string[] | undefined {
  let typed = games
    .filter(({ plan, moves }) => !plan.call && moves.length > 1)
    .map(({ session }) => session.turns.map(({ input }) => input));
  const [opening, most] = [[] as string[], typed.length / 2];
  for (;;) {
    const next = typed.map((inputs) => inputs[opening.length]);
    const usual = [...new Set(next)].find((input) => next.filter((each) => each === input).length > most);
    if (typeof usual !== "string") return opening.some((input) => !/^\d+$/.test(input)) ? opening : undefined;
    typed = typed.filter((inputs) => inputs[opening.length] === usual);
    opening.push(usual);
  }
}

/** The ids of the phases whose transcripts have a line that the source seems to print. */
function phasesWritten({ transcripts, source }: GradedProgram): string[] {
  const isWritten = writtenIn(source);
  const linesOf = (id: string): LinePattern[] =>
    Object.values(transcripts[id] ?? {}).flatMap(({ turns }) => turns.flatMap(({ output }) => patternsOf(output)));
  return Object.keys(transcripts).filter((id) => linesOf(id).some(isWritten));
}

function writtenIn({ files }: ProgramSource): (line: LinePattern) => boolean {
  const written = files.map(({ text }) => text.toLowerCase()).join("\n");
  return ({ text }) => {
    const [opening] = /\p{L}+(?: \p{L}+)?/u.exec(text.toLowerCase()) ?? [];
    return opening !== undefined && new RegExp(`(?:["'\`]|\\\\n|^)\\s*${opening}`, "mu").test(written);
  };
}

/** How many of an example's lines a game lacks. Wanting more input than it has is no fault, and less is one. */
export function missesIn({ lines, moves }: Example, { turns }: Session): number {
  const missing = lines.flatMap((wanted, at) =>
    wanted.filter(({ loose }) => (turns[at]?.output ?? "").search(loose) < 0),
  );
  return missing.length + Number(turns.length <= moves.length);
}
