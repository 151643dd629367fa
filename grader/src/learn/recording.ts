import type { Session } from "../core/dialogue/types.ts";
import { render } from "../core/text/catalogue.ts";
import { printable } from "../core/text/printable.ts";
import { localTime } from "./copies.ts";
import { endingOf } from "./play.ts";

/** The name that the Unix command `script` gives to its log, which is what instructors ask for. */
export const recordingName = "typescript";

export interface Recording {
  date: Date;
  buildLine: string;
  warnings: string;
  /** The command that starts a game. */
  playLine: string;
  games: readonly Session[];
}

/** Reads as the terminal did. It is always in English, like the game. */
export function formatRecording({ date, buildLine, warnings, playLine, games }: Recording): string {
  const parts = [
    `Recorded by hilo record on ${localTime(date)}`,
    `$ ${buildLine}\n${warnings.trim() || "[Built with no warnings.]"}`,
    ...games.map((game) => `$ ${playLine}\n${formatGame(game)}`),
  ];
  return printable(`${parts.join("\n\n")}\n`);
}

function formatGame(game: Session): string {
  const typed = (input: string | null | undefined) => (input === undefined ? "" : `${input ?? "^D"}\n`);
  const screen = game.turns.map(({ output, input }) => output + typed(input)).join("");
  return [screen.trimEnd(), game.errorOutput.trimEnd(), render(endingOf(game), "en")].filter(Boolean).join("\n");
}
