// Node's readline, for input that is read a line at a time and output that is no terminal.
import type { Readable, Writable } from "node:stream";
import { EventEmitter } from "./events.ts";
import { promisify } from "./util.ts";

type Answer = (line: string) => void;
type Options = { input: Readable; output?: Writable; prompt?: string };
type AskOptions = { signal?: AbortSignal };

/** The probe looks for an open question under this description, as Node names it. */
const asking = Symbol("_questionCallback");

const failure = (message: string, code: string, name = "Error") => Object.assign(new Error(message), { code, name });

class Lines extends EventEmitter {
  [asking]: Answer | null = null;
  readonly input: Readable;
  readonly output: Writable | undefined;
  readonly terminal = false;
  line = "";
  closed = false;
  paused = false;
  #prompt: string;
  #usualPrompt = "";

  constructor(first: Options | Readable, output?: Writable) {
    super();
    const options = "input" in first ? first : { input: first, output };
    this.input = options.input;
    this.output = options.output;
    this.#prompt = options.prompt ?? "> ";
    const onData = (data: unknown) => this.#take(String(data));
    const onEnd = (): void => {
      if (this.line) this.emit("line", this.line);
      this.close();
    };
    this.input.on("data", onData).on("end", onEnd).resume();
    this.once("close", () => this.input.off("data", onData).off("end", onEnd));
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    this.resume();
    this.output?.write(this.#prompt);
  }

  write(text: string): void {
    this.resume();
    this.#take(text);
  }

  pause(): this {
    if (this.paused) return this;
    this.input.pause();
    this.paused = true;
    this.emit("pause");
    return this;
  }

  resume(): this {
    if (!this.paused) return this;
    this.input.resume();
    this.paused = false;
    this.emit("resume");
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    const lines: string[] = [];
    let wake = (): void => {};
    this.on("line", (line: string) => lines.push(line) && wake()).on("close", () => wake());
    const next = async (): Promise<IteratorResult<string>> => {
      while (lines.length === 0 && !this.closed) await new Promise<void>((resolve) => (wake = resolve));
      return lines.length > 0 ? { value: lines.shift() as string } : { done: true, value: undefined };
    };
    const iterator = { next, [Symbol.asyncIterator]: () => iterator };
    this[Symbol.asyncIterator] = () => iterator;
    return iterator;
  }

  protected ask(query: string, answer: Answer, { signal }: AskOptions = {}, onAbort = (): void => {}): void {
    if (this.closed) throw failure("readline was closed", "ERR_USE_AFTER_CLOSE");
    if (signal?.aborted) {
      onAbort();
      return;
    }
    signal?.addEventListener("abort", () => {
      if (this[asking] !== answer) return;
      this.#closeQuestion();
      this.output?.write("\r\n");
      onAbort();
    });
    if (!this[asking]) {
      [this.#usualPrompt, this.#prompt] = [this.#prompt, query];
      this[asking] = answer;
    }
    this.prompt();
  }

  protected askAndWait(query: string, options?: AskOptions): Promise<string> {
    return new Promise((resolve, reject) =>
      this.ask(query, resolve, options, () => reject(failure("The operation was aborted", "ABORT_ERR", "AbortError"))),
    );
  }

  #closeQuestion(): void {
    this[asking] = null;
    this.#prompt = this.#usualPrompt;
  }

  #take(text: string): void {
    const lines = (this.line + text).split(/\r?\n/);
    this.line = lines.pop() ?? "";
    for (const line of lines) {
      const answer = this[asking];
      if (answer) this.#closeQuestion();
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }
}

export class Interface extends Lines {
  question(query: string, options?: AskOptions | Answer, callback?: Answer): void {
    const answer = typeof options === "function" ? options : callback;
    if (typeof answer === "function") this.ask(query, answer, typeof options === "object" ? options : {});
  }

  static {
    Reflect.set(Interface.prototype.question, promisify.custom, Interface.prototype.askAndWait);
  }
}

class PromisingInterface extends Lines {
  question(query: string, options?: AskOptions): Promise<string> {
    return this.askAndWait(query, options ?? {});
  }
}

const moved = (): boolean => true;

export const promises = {
  Interface: PromisingInterface,
  createInterface: (input: Options, output?: Writable) => new PromisingInterface(input, output),
};

export const readline = {
  ...{ Interface, promises, clearLine: moved, clearScreenDown: moved, cursorTo: moved, moveCursor: moved },
  createInterface: (input: Options, output?: Writable) => new Interface(input, output),
};
