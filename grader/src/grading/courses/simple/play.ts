import type { PlayOptions } from "../../../core/course/types.ts";
import type { Player, Session } from "../../../core/dialogue/types.ts";
import { UserError } from "../../../core/errors.ts";
import { type Game, inputsOf, type SavedGame } from "./games.ts";
import { say } from "./messages.ts";
import { drawsOf, parseRolls } from "./rolls.ts";

export function playOptions(games: readonly SavedGame[]): PlayOptions {
  return {
    options: [
      { name: "game", value: "NAME", description: "replay one of the course's games" },
      { name: "draws", value: "3/6,5/6", description: "fix the random draws: 3/6 is the third of six outcomes" },
    ],
    async prepare(_program, values) {
      const game = values.game === undefined ? undefined : findGame(games, values.game);
      const rolls = values.draws === undefined ? (game?.rolls ?? []) : parseRolls(values.draws, refuseDraw);
      const run = game ? 1 : Math.floor(Math.random() * 1_000_000);
      return { plan: { draws: drawsOf(rolls), run }, player: game && playerOf(game) };
    },
  };
}

export const playerOf = (game: Game): Player => answering(inputsOf(game));

export function answering(lines: readonly (string | null)[]): Player {
  return (turns) => {
    const line = lines[turns.length - 1];
    if (line === undefined) return { kind: "stop" };
    return line === null ? { kind: "end-of-input" } : { kind: "line", line };
  };
}

export const drawEvents = ({ events }: Session) => events.filter((event) => event.kind === "draw");

function findGame(games: readonly SavedGame[], wanted: string): SavedGame {
  const game = games.find(({ name }) => name === wanted) ?? games.find(({ list }) => list === wanted);
  if (game) return game;
  throw new UserError(say.noSuchGame(wanted, games.map(({ name }) => name).join(", ")));
}

function refuseDraw(word: string): never {
  throw new UserError(say.notADraw(word));
}
