import { ProgramProblem } from "../program/problem.ts";
import type { Turn } from "../result/types.ts";
import { CutShort } from "./dialogue.ts";
import { repeatable } from "./players.ts";
import { commandFor, playLine, type Request } from "./request.ts";
import type { Move, Player, Session } from "./types.ts";

/** With these, a `play` line still fits every probe's buffer. */
const MOST_MOVES = 100;
const LONGEST_COMMAND = 300;
/** A wrong forecast costs about as much as this many right ones save. */
const COST_OF_A_MISS = 4;

/**
 * Saves one program's games their round trips. The probe gets a player's likely moves with the game, and the player is
 * asked afterwards. If it would have moved otherwise, the game is played again in the plain way, so no session changes.
 */
export class TypingAhead {
  #credit = 3 * COST_OF_A_MISS;

  async play(request: Request, playOnce: (request: Request) => Promise<Session>): Promise<Session> {
    const ahead = this.#credit > 0 ? movesAhead(request) : [];
    if (ahead.length === 0) return playOnce(request);
    const player = repeatable(request.player);
    const agreesUpTo = checker(player, ahead);
    const takingOver: Player = async (turns) =>
      (await agreesUpTo(turns, ahead.length)) ? player(turns) : { kind: "stop" };
    const script = ahead.at(-1)?.kind === "stop" ? playLine({ ...request, ahead }) : undefined;
    const session = await playOnce({ ...request, ahead, script, player: takingOver }).catch((error) => {
      // A line that the player would not have typed must not cost the program its mark.
      if (!(error instanceof ProgramProblem || error instanceof CutShort)) throw error;
    });
    if (session && (await agreesUpTo(session.turns, Math.min(waitsIn(session), ahead.length)))) {
      this.#credit++;
      return session;
    }
    this.#credit = session ? this.#credit - COST_OF_A_MISS : -Infinity;
    return playOnce({ ...request, player });
  }
}

function movesAhead({ plan, player, onOutput }: Request): readonly Move[] {
  if (onOutput || plan.call || plan.input !== undefined || plan.expectsRunaway) return [];
  const likely = player.likelyMoves ?? [];
  const moves = likely.slice(0, Math.min(likely.findIndex(({ kind }) => kind === "stop") + 1 || Infinity, MOST_MOVES));
  const unfit = moves.findIndex((move) => move.kind === "end-of-input" || commandFor(move).length > LONGEST_COMMAND);
  return unfit < 0 ? moves : moves.slice(0, unfit);
}

function waitsIn({ turns, ending, events }: Session): number {
  const endsInWait = ending.kind === "waiting" && events.every(({ kind }) => kind !== "input-left-open");
  return turns.length - Number(!endsInWait);
}

/** Says whether the player makes the first `count` of these moves, showing it each turn as it was when it waited. */
function checker(player: Player, moves: readonly Move[]): (turns: readonly Turn[], count: number) => Promise<boolean> {
  let checked = 0;
  return async (turns, count) => {
    for (; checked < count; checked++) {
      const move = await player([...turns.slice(0, checked), { output: turns[checked]?.output ?? "" }]);
      if (commandFor(move) !== commandFor(moves[checked] as Move)) return false;
    }
    return true;
  };
}
