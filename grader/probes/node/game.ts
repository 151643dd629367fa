import type { Interface } from "node:readline";
import { Readable, Writable } from "node:stream";
import { exitHost, mark, receive, send, toHex } from "./channel.ts";
import { dropQuestion, hasOpenQuestion } from "./questions.ts";
import type { Request } from "./request.ts";
import { Surroundings } from "./surroundings.ts";
import { Timers } from "./timers.ts";

const ERROR_CHARACTERS = 4000;
const MOST_UNWINDINGS = 100;

// Once the player has been asked, a far timer is a time limit, and the player answers first. Otherwise it is a pause.
const THINKING_MS = 2000;
/** Where a program listens for lines all along and shows no prompt, only a timer's length tells which it is. */
const SHORTEST_TIME_LIMIT_MS = 5000;
const LONGEST_PAUSE_MS = 120_000;

/** Thrown through the program's code to leave it when its game is over. */
export const gameOver = Symbol("game over");

/** One run of the program: its streams, and what happens when it has nothing left to do. */
export class Game {
  readonly surroundings: Surroundings;
  readonly timers: Timers;
  readonly isBatch: boolean;
  readonly interfaces = new Set<Interface>();
  readonly stdin = Object.assign(new Readable({ read() {} }), {
    fd: 0,
    // Output is no terminal, so that a program and readline keep to their plain forms.
    isTTY: true,
    setRawMode: (): Readable => this.stdin,
    ref() {},
    unref() {},
  });
  readonly stdout = screen(1, (data) => this.print(data));
  readonly stderr = screen(2, (data) => this.printError(String(data)));
  /** While a program is only being loaded for a function call, it has no input and no output. */
  sealed = false;
  /** As the `end` marker spells it. */
  ending: string | undefined;
  inPlaceOfFirstWait: (() => void) | undefined;
  #errorOutput = "";
  #inputEnded = false;
  #unwindings = 0;
  #turnStartMs = 0;
  #askedAtMs: number | undefined;
  /** The latest piece of this turn's output. */
  #lastPrinted: string | Uint8Array = "";

  /** What a batch has handed over, and the program has not yet read. */
  #unread = "";
  readonly #ahead: string[];
  readonly #decoder = new TextDecoder();

  constructor({ run, draws, isBatch, ahead }: Request) {
    this.isBatch = isBatch;
    this.#ahead = ahead;
    this.stdin.isTTY = !isBatch;
    this.surroundings = new Surroundings(run, draws);
    this.timers = new Timers(this.surroundings);
  }

  print(data: string | Uint8Array): void {
    if (this.ending) this.leave(this.ending);
    if (this.sealed) return;
    send(data);
    if (data.length > 0) this.#lastPrinted = data;
  }

  printError(text: string): void {
    if (!this.ending) this.#errorOutput = (this.#errorOutput + text).slice(-ERROR_CHARACTERS);
  }

  /** Blocks until the grader answers. Null is the end of input. */
  readLine(): string | null {
    return this.read()?.replace(/\n$/, "") ?? null;
  }

  /** The next line with its ending, which a batch's last may lack. */
  read(): string | null {
    if (this.ending) this.leave(this.ending);
    if (this.sealed) throw new Error("There is no input while the program is being loaded.");
    if (this.#takeOver()) throw gameOver;
    return this.#inputEnded ? null : this.#nextLine("wait");
  }

  leave(ending: string): never {
    this.ending ??= ending;
    // A loop that catches everything cannot be left, so the host goes with it.
    if (++this.#unwindings > MOST_UNWINDINGS) this.reportEnd(true);
    throw gameOver;
  }

  /** Takes the one step that an idle program is waiting for, and says whether there was one. */
  advance(): boolean {
    const { stdin } = this;
    const wantsInput =
      !this.#inputEnded && !stdin.destroyed && (stdin.readableFlowing || stdin.listenerCount("readable"));
    if (!wantsInput) return this.timers.keepProgramAlive && this.timers.fireNext(Number.POSITIVE_INFINITY);
    const isAsking = [...this.interfaces].some(hasOpenQuestion);
    if (this.timers.fireNext(Math.min(this.#answerDue(isAsking), this.#turnStartMs + LONGEST_PAUSE_MS))) return true;
    if (this.#takeOver()) return true;
    const line = this.#nextLine(isAsking || this.#hasListener() ? "wait" : "idle");
    // readline drops the lines that come before their question, so it gets one at a time, as from a keyboard.
    stdin.push(line === null || this.interfaces.size > 0 ? line : line + this.#take(this.#unread.length));
    return true;
  }

  reportEnd(retires: boolean): void {
    mark(`end ${this.ending} ${Number(retires)} ${toHex(this.#errorOutput)}`);
    if (retires) exitHost(0);
  }

  /** When, on the game's clock, the player types the next line. Timers that are due by then fire first. */
  #answerDue(isAsking: boolean): number {
    const { elapsedMs } = this.surroundings;
    const isListening = this.#hasListener() && this.#lastPrinted.length > 0;
    if (isAsking || (isListening && /[:?>] *$/.test(String(this.#lastPrinted).slice(-20)))) {
      this.#askedAtMs ??= elapsedMs;
      return this.#askedAtMs + THINKING_MS;
    }
    this.#askedAtMs = undefined;
    return isListening ? elapsedMs + SHORTEST_TIME_LIMIT_MS - 1 : Number.POSITIVE_INFINITY;
  }

  #takeOver(): boolean {
    const action = this.inPlaceOfFirstWait;
    if (!action) return false;
    this.inPlaceOfFirstWait = undefined;
    for (const terminal of this.interfaces) dropQuestion(terminal);
    action();
    return true;
  }

  #hasListener(): boolean {
    const direct = this.stdin.listenerCount("data") + this.stdin.listenerCount("readable") - this.interfaces.size;
    return direct > 0 || [...this.interfaces].some((terminal) => terminal.listenerCount("line") > 0);
  }

  #nextLine(marker: "wait" | "idle"): string | null {
    while (!this.#unread.includes("\n") && this.#wait(marker));
    this.#inputEnded = this.#unread === "";
    return this.#inputEnded ? null : this.#take(this.#unread.indexOf("\n") + 1 || this.#unread.length);
  }

  #take(length: number): string {
    const taken = this.#unread.slice(0, length);
    this.#unread = this.#unread.slice(length);
    return taken;
  }

  /** False at the end of input. */
  #wait(marker: "wait" | "idle"): boolean {
    mark(marker === "wait" ? `wait ${toHex(this.#errorOutput)}` : marker);
    if (marker === "wait") this.#errorOutput = "";
    const isStopping = marker === "idle" ? this.#ahead.includes("stop") : this.#ahead[0] === "stop";
    const answer = isStopping ? "stop" : (marker === "wait" && this.#ahead.shift()) || receive();
    if (answer === "stop") this.leave("exit 0");
    if (answer === "eof") return false;
    if (this.isBatch) {
      this.#unread += this.#decoder.decode(Buffer.from(answer.slice("data ".length), "hex"), { stream: true });
      return true;
    }
    const [, draws = "=", ...words] = answer.split(" ");
    this.surroundings.planDraws(draws);
    this.surroundings.startTurn();
    this.#turnStartMs = this.surroundings.elapsedMs;
    this.#askedAtMs = undefined;
    this.#lastPrinted = "";
    this.#unread += `${words.join(" ")}\n`;
    return true;
  }
}

function screen(fd: number, write: (data: string | Uint8Array) => void): Writable {
  const stream = new Writable({
    decodeStrings: false,
    write(data: string | Uint8Array, _encoding, done) {
      write(data);
      done();
    },
  });
  const ignored = () => true;
  return Object.assign(stream, {
    fd,
    columns: 80,
    rows: 24,
    clearLine: ignored,
    cursorTo: ignored,
    moveCursor: ignored,
    clearScreenDown: ignored,
    getWindowSize: () => [80, 24],
    getColorDepth: () => 1,
    hasColors: () => false,
  });
}
