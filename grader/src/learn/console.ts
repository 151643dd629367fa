import stripAnsi from "strip-ansi";
import type { Player } from "../core/dialogue/types.ts";
import { printable, printableLine, spellOut } from "../core/text/printable.ts";
import { disarmCommands } from "../reports/ci-log.ts";

/** Shows a running program's output. */
export interface Console {
  write(text: string): void;
  /** Hands over the unfinished last line, for a line editor to draw. */
  takePrompt(): string;
  /** The same player, with each line that it types shown as a terminal would. */
  echoing(player: Player): Player;
  finish(): void;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with ESC.
const colourCode = /(\u001b\[[\d;]*m)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a bell, a backspace and a return show nothing themselves.
const silent = /[\u0007\b\r]/g;

/** Colours get through. Other terminal codes do not, since the program may be someone else's. */
export function createConsole(
  colour: boolean,
  out: (text: string) => void = (text) => process.stdout.write(text),
): Console {
  let unfinished = "";
  const safe = (text: string) =>
    disarmCommands(
      text
        .split(colourCode)
        .map((part, at) => (at % 2 === 0 ? printable(stripAnsi(part).replace(silent, "")) : colour ? part : ""))
        .join(""),
      spellOut,
    );

  function write(text: string): void {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) out(safe(unfinished + text.slice(0, end)));
    unfinished = end > 0 ? text.slice(end) : unfinished + text;
  }

  function takePrompt(): string {
    const prompt = safe(unfinished);
    unfinished = "";
    return prompt;
  }

  return {
    write,
    takePrompt,
    echoing: (player) => async (turns) => {
      const move = await player(turns);
      if (move.kind !== "stop") write(`${move.kind === "line" ? printableLine(move.line) : "^D"}\n`);
      return move;
    },
    finish() {
      if (unfinished) write("\n");
      if (colour) out("\u001b[0m");
    },
  };
}
