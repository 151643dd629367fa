import { createInterface, type Interface } from "node:readline";
import { locales, writingOf } from "../core/text/locales.ts";
import { printable } from "../core/text/printable.ts";
import { hasTerminal } from "./output.ts";

/** `end` is Ctrl-D. `stop` is Ctrl-C, or a pipe that has run dry. */
export type Typed = { kind: "line"; line: string } | { kind: "end" } | { kind: "stop" };

export interface Keyboard {
  /** Shows the prompt, and leaves the answer on screen after it, also when the answer came from a pipe. */
  ask(prompt: string): Promise<Typed>;
}

/** Reads lines while `use` runs. Lines that come early, from a paste or a pipe, wait their turn. */
export async function withKeyboard<T>(use: (keyboard: Keyboard) => Promise<T>): Promise<T> {
  const terminal = hasTerminal();
  const waiting: Typed[] = [];
  let lines: Interface | undefined;
  let wake: (() => void) | undefined;
  const receive = (typed: Typed) => {
    waiting.push(typed);
    wake?.();
  };

  function open(): Interface {
    // In raw mode Ctrl-C comes to us alone. As a signal it would also end the pnpm that started us.
    const opened = createInterface({ input: process.stdin, output: process.stdout, terminal, historySize: 0 });
    opened.on("line", (line) => receive({ kind: "line", line }));
    opened.on("SIGINT", () => opened.removeAllListeners("close").once("close", closed("stop")).close());
    // Ctrl-Z would stop us but not the pnpm that started us, and leave the terminal dead. On Windows it is a habit.
    opened.on("SIGTSTP", () => {});
    return opened.once("close", closed(terminal ? "end" : "stop"));
  }

  const closed = (kind: "end" | "stop") => () => {
    lines = undefined;
    receive({ kind });
  };

  async function ask(prompt: string): Promise<Typed> {
    const isLive = waiting.length === 0 && !process.stdin.readableEnded;
    if (isLive) {
      lines ??= open();
      lines.setPrompt(prompt);
      lines.prompt(true);
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    } else process.stdout.write(prompt);
    const typed = waiting.shift() ?? { kind: "stop" };
    if (typed.kind !== "line") process.stdout.write("\n");
    else if (!(isLive && process.stdin.isTTY)) process.stdout.write(`${printable(typed.line)}\n`);
    return typed;
  }

  try {
    return await use({ ask });
  } finally {
    lines?.close();
  }
}

/** Undefined for an answer that is neither, such as a bare Enter. */
export function yesOrNo(answer: string): boolean | undefined {
  const isAmong = (kind: "yes" | "no"): boolean =>
    locales.some((locale) => writingOf(locale)[kind].includes(answer.trim().toLowerCase()));
  if (isAmong("yes")) return true;
  return isAmong("no") ? false : undefined;
}
