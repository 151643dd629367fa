import type { PlayOptions, PreparedGame } from "../../../core/course/types.ts";
import { UserError } from "../../../core/errors.ts";
import { say } from "./messages.ts";
import { answering, planOf } from "./play.ts";
import { drawsOf, parseRolls } from "./rolls.ts";
import { closingOf, openingOf } from "./shown.ts";
import type { CheckedGame } from "./types.ts";

export function playOptions(games: readonly CheckedGame[]): PlayOptions {
  const setups = games.map(({ setup }) => setup).filter(({ isHidden }) => !isHidden);
  const files = [...new Map(setups.flatMap((setup) => setup.files ?? []).map((file) => [file.path, file])).values()];
  return {
    options: [
      { name: "game", value: "NAME", description: "replay one of the course's games" },
      { name: "draws", value: "3/6,5/6", description: "fix the random draws: 3/6 is the third of six outcomes" },
      { name: "args", value: "WORDS", description: "the program's command line, in quotes" },
    ],
    async prepare(_program, values): Promise<PreparedGame> {
      const game = values.game === undefined ? undefined : findGame(games, values.game);
      const draws = drawsOf(values.draws === undefined ? (game?.rolls ?? []) : parseRolls(values.draws, refuseDraw));
      const args = values.args?.match(/"[^"]*"|'[^']*'|\S+/g)?.map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
      if (game) {
        const trial = { ...game, setup: { ...game.setup, args: args ?? game.setup.args } };
        const closing: PreparedGame["closing"] = (session) => closingOf(trial, session);
        return { plan: planOf(trial, draws), player: answering(game.lines), opening: openingOf(trial), closing };
      }
      // The program's folder goes when it ends, so what it wrote there is shown.
      const names = [...setups.flatMap(({ writes = [] }) => writes), ...(args ?? []).filter(isFileName)];
      const collects = [...new Set(names)].filter((name) => !files.some(({ path }) => path === name));
      const run = Math.floor(Math.random() * 1_000_000);
      return {
        plan: { draws, run, args, ...(setups[0]?.files && { files, collects }) },
        closing: (session) => closingOf({}, session),
      };
    },
  };
}

const isFileName = (word: string): boolean => /^[\w][\w -]*\.\w+$/.test(word);

function findGame(games: readonly CheckedGame[], wanted: string): CheckedGame {
  const game = games.find(({ name }) => name === wanted) ?? games.find(({ list }) => list === wanted);
  if (game) return game;
  throw new UserError(say.noSuchGame(wanted, games.map(({ name }) => name).join(", ")));
}

function refuseDraw(word: string): never {
  throw new UserError(say.notADraw(word));
}
