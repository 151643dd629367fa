import { mark } from "../course/mark.ts";
import type { Move, Plan, Player, Program, Session } from "../dialogue/types.ts";
import type { Submission } from "../program/submission.ts";
import type { PhaseResult } from "../result/types.ts";

/** A game that a check played, with all that it takes to play it again. */
export interface Game {
  plan: Plan;
  moves: readonly Move[];
  session: Session;
}

export interface Recording {
  games: readonly Game[];
  /** The game that shows a failure, by the id of its check. */
  evidence: ReadonlyMap<string, Game>;
}

/** Marks a program as `mark` does, and keeps the games. */
export async function markAndRecord(
  program: Program,
  submission: Submission,
  options: Parameters<typeof mark>[2],
): Promise<Recording & { phases: PhaseResult[] }> {
  const games: Game[] = [];
  const sessions = new Map<string, Session>();
  const phases = await mark(recording(program, games), submission, {
    ...options,
    onOutcome({ id }, outcome) {
      if (outcome.status === "fail" && outcome.evidence) sessions.set(id, outcome.evidence.session);
    },
  });
  const evidence = new Map<string, Game>();
  for (const [id, shown] of sessions) {
    const game = gameBehind(shown, games);
    if (!game) continue;
    const isCut = shown.ending.kind === "waiting" && shown.turns.length < game.session.turns.length;
    evidence.set(id, isCut ? { ...game, moves: game.moves.slice(0, shown.turns.length - 1), session: shown } : game);
  }
  return { phases, games, evidence };
}

function recording(program: Program, games: Game[]): Program {
  const play: Program["play"] = async (plan, player, onOutput) => {
    const moves: Move[] = [];
    const noting: Player = async (turns) => {
      const at = turns.length - 1;
      moves[at] = await player(turns);
      return moves[at];
    };
    noting.likelyMoves = player.likelyMoves;
    const session = await program.play(plan, noting, onOutput);
    games.push({ plan, moves, session });
    return session;
  };
  return new Proxy(program, {
    get(target, key) {
      const value = key === "play" ? play : Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/** A check may show a copy of a session, or only its start. */
function gameBehind(shown: Session, games: readonly Game[]): Game | undefined {
  const shares = (one: readonly unknown[], other: readonly unknown[]) =>
    one === other || (one.length > 0 && one[0] === other[0]);
  const same = games.find(({ session }) => shares(session.turns, shown.turns) || shares(session.events, shown.events));
  const begins = ({ session }: Game): boolean =>
    shown.turns.every(({ output, input }, at) => {
      const turn = session.turns[at];
      return turn?.output === output && (input === undefined || turn.input === input);
    });
  return same ?? games.find(begins);
}
