// The course's transcripts, as games that tell an edit that helps from one that only changes something.
import type { Move, Plan, Session } from "../dialogue/types.ts";
import type { ProgramSource } from "../program/submission.ts";
import type { Turn } from "../result/types.ts";
import { type LinePattern, patternsOf } from "../transcript/line-pattern.ts";
import type { GradedProgram } from "./types.ts";

export interface Example {
  plan: Plan;
  moves: Move[];
  /** By turn. */
  lines: LinePattern[][];
}

const MOST_EXAMPLES = 4;

/** Of these phases. Transcripts that begin alike share a game, and lines that a student has in other words are left out. */
export function examplesFor({ options, transcripts, source }: GradedProgram, phaseIds: readonly string[]): Example[] {
  const isWritten = writtenIn(source);
  const staged = phaseIds.flatMap((id) =>
    Object.values(transcripts[id] ?? {}).flatMap((transcript) => {
      const stage = options.course.stage?.(transcript, id, phaseIds);
      const opening = stage?.opening.map((input): Turn => ({ output: "", input })) ?? [];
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

/** The ids of the phases whose transcripts have a line that the source seems to print. */
export function phasesWritten({ transcripts, source }: GradedProgram): string[] {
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
