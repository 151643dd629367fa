import { type Halt, TOKEN, type TurnReply, type TurnRequest } from "../protocol.ts";

/** A longer gap between two looks at the clock is taken for time in which the machine did something else. */
const LONGEST_GAP_MS = 25;

const now = performance.now.bind(performance);
const encoder = new TextEncoder();

/** A game's input and output while it is played up to the end of one turn. */
export class Turn {
  /** Once it is set, the program is to be left as soon as it can be, and nothing that it does counts. */
  halt: Halt | undefined;
  readonly #request: TurnRequest;
  readonly #chunks: Uint8Array[] = [];
  #read: number;
  #written = 0;
  #workMs = 0;
  #lookedAt = now();

  /** `read` is how many of the commands the game has had already. */
  constructor(request: TurnRequest, read = 0) {
    this.#request = request;
    this.#read = read;
  }

  /** Whether the game has caught up with what the page has seen of it. */
  get isNew(): boolean {
    return this.#read === this.#request.commands.length;
  }

  /** The grader's next line. With none left, the turn is over. */
  receive(): string | undefined {
    if (this.isNew) this.halt ??= "paused";
    if (this.halt) return undefined;
    this.#workMs = 0;
    this.#lookedAt = now();
    return this.#request.commands[this.#read++];
  }

  write(data: string | Uint8Array): void {
    if (this.halt || !this.isNew) return;
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const { delivered, allowance } = this.#request;
    this.#chunks.push(bytes.slice(Math.max(0, delivered - this.#written), allowance - this.#written));
    this.#written += bytes.length;
    if (this.#written > allowance) this.halt = "full";
  }

  mark(marker: string): void {
    this.write(`\0${TOKEN} ${marker}\n`);
  }

  /** A player calls this often. It says whether the program is to be left. */
  isOver(): boolean {
    const moment = now();
    this.#workMs += Math.min(moment - this.#lookedAt, LONGEST_GAP_MS);
    this.#lookedAt = moment;
    if (this.isNew && this.#workMs > this.#request.workMs) this.halt ??= "stuck";
    return this.halt !== undefined;
  }

  reply(): TurnReply {
    const bytes = new Uint8Array(this.#chunks.reduce((length, chunk) => length + chunk.length, 0));
    let at = 0;
    for (const chunk of this.#chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return { bytes, halt: this.halt ?? "ended", workMs: this.#workMs };
  }
}

export function toHex(data: string | Uint8Array): string {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
