import stripAnsi from "strip-ansi";
import type { Move } from "../core/dialogue/types.ts";
import { printable } from "../core/text/printable.ts";
import { find } from "./dom.ts";

/** A flood is cut to its end, which is what a terminal would still show. */
const MOST_CHARACTERS = 20_000;

/** The screen and keyboard of a game. */
export class GameConsole {
  readonly #panel = find("#console");
  readonly #output = find("#output");
  readonly #form = find<HTMLFormElement>("#typing");
  readonly #input = find<HTMLInputElement>("#typing input");
  #answer: ((move: Move) => void) | undefined;
  #unshown = "";

  constructor() {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.answer({ kind: "line", line: this.#input.value });
    });
    this.#input.addEventListener("keydown", (event) => {
      if (!event.ctrlKey || event.key !== "d") return;
      event.preventDefault();
      this.answer({ kind: "end-of-input" });
    });
    this.#panel.addEventListener("click", () => getSelection()?.isCollapsed && this.#answer && this.#input.focus());
  }

  clear(): void {
    this.#unshown = "";
    this.#output.replaceChildren();
  }

  readonly write = (text: string): void => {
    if (this.#unshown === "") setTimeout(() => this.#flush());
    this.#unshown = (this.#unshown + text).slice(-MOST_CHARACTERS);
  };

  /** A sentence of hilo's own, or what a tool said, apart from the program's output. */
  note(text: string, kind: "remark" | "tool" = "remark"): void {
    this.#append(
      Object.assign(document.createElement("span"), {
        className: kind,
        textContent: printable(text),
        dir: kind === "tool" ? "ltr" : "auto",
      }),
    );
  }

  echo(move: Move): void {
    if (move.kind === "stop") return;
    this.#append(
      Object.assign(document.createElement("kbd"), { textContent: move.kind === "line" ? move.line : "Ctrl-D" }),
      "\n",
    );
  }

  ask(): Promise<Move> {
    this.#flush();
    this.#form.hidden = false;
    // Someone who has gone back to the editor is left there.
    if (!document.activeElement?.closest("#editor")) this.#input.focus();
    this.#panel.scrollTop = this.#panel.scrollHeight;
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  answer(move: Move): void {
    const answer = this.#answer;
    if (!answer) return;
    this.#answer = undefined;
    this.#input.value = "";
    this.echo(move);
    answer(move);
  }

  /** The line to type on stays between turns, so that a tablet's keyboard does not close and open again. */
  finish(): void {
    this.answer({ kind: "stop" });
    if (this.#form.contains(document.activeElement)) find("#run").focus();
    this.#form.hidden = true;
  }

  #flush(): void {
    const text = printable(stripAnsi(this.#unshown).replaceAll("\r", ""));
    this.#unshown = "";
    if (text) this.#append(text);
  }

  #append(...pieces: (Node | string)[]): void {
    this.#flush();
    this.#output.append(...pieces);
    while (this.#output.childNodes.length > 1 && (this.#output.textContent?.length ?? 0) > 2 * MOST_CHARACTERS)
      this.#output.firstChild?.remove();
    this.#panel.scrollTop = this.#panel.scrollHeight;
  }
}
