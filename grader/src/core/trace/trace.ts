import stripAnsi from "strip-ansi";
import { making } from "../dialogue/players.ts";
import type { Player } from "../dialogue/types.ts";
import type { Game } from "../lines/recording.ts";
import { codeOfProgram, withTexts } from "../lines/sources.ts";
import type { Graded, GradedProgram } from "../lines/types.ts";
import { withProgram } from "../program/open.ts";
import { ProgramProblem } from "../program/problem.ts";
import type { CheckResult, EndingKind, SourceLine } from "../result/types.ts";
import { END, FIELD, LONGEST_VALUE, MOST_STEPS, START } from "./marks.ts";

export interface Step extends SourceLine {
  /** As they are before the line runs. A variable that has no value yet has none here. */
  variables: { name: string; value?: string }[];
  /** What the line printed, then what was typed, then what it printed after that. */
  screen: { text: string; isTyped?: boolean }[];
}

export interface Trace {
  steps: Step[];
  ending: EndingKind;
  /** The game ran on past the last step. */
  isCut: boolean;
}

/** The game to step through: the one that shows the failure, or else an ordinary one. */
export function gameToWatch({ games, evidence, result }: Graded, check?: CheckResult): Game | undefined {
  if (check?.hidden) return undefined;
  const shown = check && evidence.get(check.id);
  if (shown && !shown.plan.call) return shown;
  // Any other game could be a hidden check's.
  if (result.phases.some(({ checks }) => checks.some(({ hidden }) => hidden))) return undefined;
  const worth = ({ session }: Game): number =>
    Math.min(session.turns.length, 5) - session.turns.length / 100 + Number(session.ending.kind === "finished");
  return games.filter(({ plan }) => !plan.call).toSorted((a, b) => worth(b) - worth(a))[0];
}

/** Plays a game again on a scratch copy that says which line it is on. Undefined where no such copy behaves the same. */
export async function traceGame(program: GradedProgram, game: Game): Promise<Trace | undefined> {
  const { source, options } = program;
  const codes = await codeOfProgram(program);
  if (codes.length === 0 || game.plan.call) return undefined;
  const paths = codes.map(({ path }) => path);
  const traced = withTexts(source, ({ path }) => {
    const code = codes.find((each) => each.path === path);
    return code?.syntax.traced(code, paths);
  });
  const pieces: Step["screen"] = [{ text: "" }];
  const player: Player = async (turns) => {
    const move = await making(game.moves)(turns);
    if (move.kind === "line") pieces.push({ text: `${move.line}\n`, isTyped: true }, { text: "" });
    return move;
  };
  const onOutput = (text: string): void => {
    (pieces.at(-1) as { text: string }).text += text;
  };
  const limits = { ...options.limits, turnOutputBytes: options.limits.turnOutputBytes + MOST_STEPS * 500 };
  try {
    const settings = { ...options, limits, expectsWarnings: false, hosts: 1 };
    const { ending } = await withProgram(traced, {}, settings, (copy) => copy.play(game.plan, player, onOutput));
    const steps = stepsOf(pieces, paths);
    const isCut = steps.length >= MOST_STEPS;
    const isAlike = isCut || ending.kind === game.session.ending.kind;
    return isAlike && steps.length > 0 ? { steps, ending: game.session.ending.kind, isCut } : undefined;
  } catch (error) {
    if (error instanceof ProgramProblem) return undefined;
    throw error;
  }
}

const LONGEST_OUTPUT = 2000;

function stepsOf(pieces: Step["screen"], paths: readonly string[]): Step[] {
  const steps: Step[] = [];
  const show = (text: string): void => {
    const shown = stripAnsi(text.slice(0, LONGEST_OUTPUT)).replaceAll("\r\n", "\n");
    if (shown) steps.at(-1)?.screen.push({ text: shown });
  };
  for (const piece of pieces) {
    if (piece.isTyped) steps.at(-1)?.screen.push(piece);
    const [first = "", ...marked] = piece.isTyped ? [] : piece.text.split(START, MOST_STEPS + 1);
    show(first);
    for (const part of marked) {
      const end = part.indexOf(END);
      const [place = "", ...fields] = (end < 0 ? part : part.slice(0, end)).split(FIELD);
      const [index = -1, line = 0] = place.split(":").map(Number);
      const file = paths[index];
      if (file && line > 0) steps.push({ file, line, variables: fields.map(variableOf), screen: [] });
      show(end < 0 ? "" : part.slice(end + 1));
    }
  }
  return steps;
}

function variableOf(text: string): Step["variables"][number] {
  const at = text.indexOf("=");
  if (at < 0) return { name: text };
  const value = text.slice(at + 1);
  return { name: text.slice(0, at), value: value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value };
}
