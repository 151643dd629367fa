import { emitKeypressEvents, type Key } from "node:readline";
import type { Row } from "./frame.ts";

export interface Screen {
  /** Takes the terminal over. */
  enter(): void;
  /** Leaves the terminal as `enter` found it. */
  leave(): void;
  /** Each row must fit the terminal's width. Does nothing unless entered. */
  draw(rows: readonly Row[]): void;
}

const alternateScreen = { on: "\u001b[?1049h\u001b[?25l", off: "\u001b[0m\u001b[?25h\u001b[?1049l" };

/** The whole terminal, as a pager uses it: what was on it before comes back afterwards. */
export function createScreen(onKey: (key: Key) => void, redraw: () => void): Screen {
  const { stdin, stdout } = process;
  let isEntered = false;
  const keypress = (_: string, key: Key) => onKey(key);

  function enter(): void {
    if (isEntered) return;
    isEntered = true;
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", keypress).resume();
    stdout.on("resize", redraw).write(alternateScreen.on);
    process.on("exit", leave);
    redraw();
  }

  function leave(): void {
    if (!isEntered) return;
    isEntered = false;
    process.off("exit", leave);
    stdout.off("resize", redraw).write(alternateScreen.off);
    stdin.off("keypress", keypress).setRawMode(false).pause();
  }

  function draw(rows: readonly Row[]): void {
    if (!isEntered) return;
    // Each row is placed and cleared by itself, so nothing flickers or scrolls. A long line is left for the terminal to
    // fold, so that a command or an address can be copied whole.
    const place = (at: number) => `\u001b[${at + 1};1H\u001b[0m\u001b[2K`;
    const cleared = rows.map((row, at) => (row.isContinuation ? place(at) : ""));
    const drawn = rows.map((row, at) => (row.isContinuation ? "" : place(at)) + row.text);
    stdout.write([...cleared, ...drawn].join(""));
  }

  return { enter, leave, draw };
}
