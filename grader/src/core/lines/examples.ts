// The course's transcripts, as games that tell an edit that helps from one that only changes something.
import type { Move, Plan, Session } from "../dialogue/types.ts";
import type { ProgramSource } from "../program/submission.ts";
import type { CheckResult, Turn } from "../result/types.ts";
import { isRuledLine, type LinePattern, patternsOf } from "../transcript/line-pattern.ts";
import type { Copies } from "./copies.ts";
import { isBegun } from "./proof.ts";
import type { Game } from "./recording.ts";
import type { Graded, GradedProgram } from "./types.ts";

export interface Example {
  plan: Plan;
  moves: Move[];
  /** Each transcript's lines for a turn, in their order. */
  stretches: { turn: number; lines: LinePattern[] }[];
}

const MOST_EXAMPLES = 4;
/** So few may all begin with the same guess. */
const FEW_GAMES = 40;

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
  const written = source.files.map(({ text }) => text).join("\n");
  const isRuled = ({ text }: LinePattern): boolean => isRuledLine(text) && written.includes(text.trim().slice(0, 5));
  const staged = phaseIds.flatMap((id) =>
    Object.values(transcripts[id] ?? {}).flatMap((transcript) => {
      const stage = options.course.stage?.(transcript, id, phaseIds);
      const given = stage?.opening ?? [];
      const isOwn =
        own.some((input) => !/^\d+$/.test(input)) || (own.length > given.length && games.length > FEW_GAMES);
      const opening = (isOwn ? own : given).map((input): Turn => ({ output: "", input }));
      return stage ? [{ plan: stage.plan, turns: [...opening, ...transcript.turns] }] : [];
    }),
  );
  const examples = new Map<string, Example>();
  for (const { plan, turns } of staged.toSorted((a, b) => b.turns.length - a.turns.length)) {
    const moves = turns.flatMap(({ input }): Move[] =>
      typeof input === "string" ? [{ kind: "line", line: input }] : [],
    );
    const key = [plan, ...moves].map((part) => JSON.stringify(part)).join("");
    const example = [...examples].find(([other]) => other.startsWith(key))?.[1] ?? { plan, moves, stretches: [] };
    if (example.moves === moves) examples.set(key, example);
    for (const [turn, { output }] of turns.entries()) {
      const lines = patternsOf(output);
      if (lines.some(isWritten))
        example.stretches.push({ turn, lines: lines.filter((line) => isWritten(line) || isRuled(line)) });
    }
  }
  return [...examples.values()].filter(({ stretches }) => stretches.length > 0).slice(0, MOST_EXAMPLES);
}

/** The answers with which most games began: a name, a key to start, a choice from a menu. */
function ownOpening(games: readonly Game[]): string[] {
  let typed = games
    .filter(({ plan, moves }) => !plan.call && moves.length > 1)
    .map(({ session }) => session.turns.map(({ input }) => input));
  const [opening, most] = [[] as string[], typed.length / 2];
  for (;;) {
    const next = typed.map((inputs) => inputs[opening.length]);
    const usual = [...new Set(next)].find((input) => next.filter((each) => each === input).length > most);
    if (typeof usual !== "string") return opening;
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

/** How many of an example's lines a game lacks, or has out of order. Wanting more input than it has is no fault, and less is one. */
export function missesIn({ stretches, moves }: Example, { turns }: Session): number {
  const missing = stretches.flatMap(({ turn, lines }) => {
    let rest = turns[turn]?.output ?? "";
    return lines.filter(({ loose }) => {
      const [found] = rest.matchAll(new RegExp(loose));
      if (found) rest = rest.slice(found.index + found[0].length);
      return !found;
    });
  });
  return missing.length + Number(turns.length <= moves.length);
}
