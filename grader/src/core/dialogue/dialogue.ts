import stripAnsi from "strip-ansi";
import { MachineError } from "../errors.ts";
import { say } from "../program/machine-messages.ts";
import type { Turn } from "../result/types.ts";
import { collected, feed } from "./batch.ts";
import { decodeDraw } from "./draws.ts";
import {
  ERROR_CHARACTERS,
  fromHex,
  type GameHost,
  type HostExit,
  type HostListener,
  isOutsideSignal,
  type Watchdog,
} from "./host.ts";
import type { Patience } from "./patience.ts";
import { commandFor, oneLine, playLine, type Request } from "./request.ts";
import type { CallOutcome, Ending, Move, ProbeEvent, Session } from "./types.ts";

const MOST_EVENTS = 5000;
/** Of one file or value that a probe sends in pieces. */
const MOST_HEX = 2_200_000;
/** Enough of an endless output to show that it repeats. */
const RUNAWAY_SAMPLE = 2000;
/** A line that was typed ahead may not be what the program asked for, and that sends many into a loop. */
const AHEAD_CPU_MS = 300;

/** A game that was typed ahead did not end by itself. It was given less time, and its probe may have held output back. */
export class CutShort extends Error {}

/** Plays one game on a host that is ready for it. */
export function converse(host: GameHost, patience: Patience, request: Request): Promise<Session> {
  return new Promise((resolve, reject) => new Dialogue(host, patience, request, { resolve, reject }).begin());
}

interface Settlers {
  resolve(session: Session): void;
  reject(error: unknown): void;
}

class Dialogue implements HostListener {
  readonly #turns: Turn[] = [];
  readonly #events: ProbeEvent[] = [];
  readonly #files: (string | undefined)[] = [];
  #batch: Generator<string, never> | undefined;
  #given = "";
  #output = "";
  #errorOutput = "";
  #call: CallOutcome | undefined;
  #watchdog: Watchdog | undefined;
  #stopMemoryWatch: (() => void) | undefined;
  #isAnswering = false;
  #isStopped = false;
  #isOver = false;
  /** Past the end of input most beginners' programs run away, and that need not be waited for. */
  #inputEnded = false;

  constructor(
    private readonly host: GameHost,
    private readonly patience: Patience,
    private readonly request: Request,
    private readonly settle: Settlers,
  ) {}

  begin(): void {
    const { input } = this.request.plan;
    if (input !== undefined) this.#batch = feed(input);
    this.#stopMemoryWatch = this.host.watchMemory((capMb) =>
      this.#abandon({ kind: "crashed", reason: "out of memory" }, `Out of memory: more than ${capMb} MB in use`),
    );
    this.host.send(this.request.script ?? playLine(this.request));
    this.#watchTurn();
    this.host.listen(this);
  }

  onOutput(text: string): void {
    if (this.#isStopped) return;
    this.#output += text;
    this.request.onOutput?.(text);
    const allowed = Math.max(
      this.patience.outputLength(this.#expectsRunaway),
      2 * (this.request.plan.outputLength ?? 0),
    );
    if (this.#output.length <= allowed) return;
    this.#abandon({ kind: "endless-output" });
  }

  onMarker([kind, first = "", second = "", third, fourth = ""]: string[]): void {
    const turn = this.#turns.length;
    if (this.#batch && (kind === "wait" || kind === "idle")) {
      this.#errorOutput = (this.#errorOutput + fromHex(first)).slice(-ERROR_CHARACTERS);
      this.host.send(this.#batch.next().value);
    } else if (kind === "wait") {
      this.#noteErrorOutput(fromHex(first));
      void this.#answer();
    } else if (kind === "calling") this.#forgetSetUp();
    else if (kind === "end") this.#end(first, second, third === "1", fromHex(fourth));
    else if (kind === "giving") this.#given = extended(this.#given, first);
    else if (kind === "called") this.#call = first === "gave" ? typedOutcome(this.#given) : callOutcome(first, second);
    else if (kind === "file") this.#noteFile(Number(first), second);
    else if (kind === "idle") {
      this.#events.push({ kind: "input-left-open", turn });
      this.#closeTurn();
      this.#make({ kind: "stop" });
    } else if (this.#events.length >= MOST_EVENTS) return;
    else if (kind === "draw") this.#events.push({ kind, turn, seed: first, draw: decodeDraw(second) });
    else if (kind === "seed" || kind === "entropy" || kind === "reads-past-line") this.#events.push({ kind, turn });
  }

  onExit({ signal, errorOutput, reason }: HostExit): void {
    if (signal && this.request.ahead && !isOutsideSignal(signal)) this.#fail(new CutShort());
    else if (signal) this.#end("signal", signal, true, errorOutput);
    else this.#fail(new MachineError(say.cannotStart(reason)));
  }

  get #expectsRunaway(): boolean {
    return this.#inputEnded || (this.request.plan.expectsRunaway ?? false);
  }

  /** stderr is free for debugging, but a question left open there is the prompt that a terminal shows. */
  #noteErrorOutput(text: string): void {
    const lastLine = text.slice(text.lastIndexOf("\n") + 1);
    const isPrompt = /[:?>؟] *$/.test(stripAnsi(lastLine)) && !stripAnsi(this.#output).split("\n").at(-1)?.trim();
    if (isPrompt) this.onOutput(lastLine);
    const rest = isPrompt ? text.slice(0, -lastLine.length) : text;
    this.#errorOutput = (this.#errorOutput + rest).slice(-ERROR_CHARACTERS);
  }

  #noteFile(index: number, hex: string): void {
    if (this.request.plan.collects?.[index] !== undefined) this.#files[index] = extended(this.#files[index] ?? "", hex);
  }

  #forgetSetUp(): void {
    this.#output = "";
    this.#events.length = 0;
  }

  async #answer(): Promise<void> {
    // Only a program that has forked can ask twice at once.
    if (this.#isAnswering) return;
    if (this.#isStopped) return this.#send("stop");
    const made = this.request.ahead?.[this.#turns.length];
    this.#closeTurn();
    if (made) return this.#note(made);
    this.#isAnswering = true;
    try {
      const move = await this.request.player(this.#turns);
      this.#isAnswering = false;
      if (!this.#isOver) this.#make(move);
    } catch (error) {
      this.#fail(error);
    }
  }

  #make(move: Move): void {
    this.#send(commandFor(move));
    this.#note(move);
  }

  #send(line: string): void {
    if (this.request.script === undefined) this.host.send(line);
  }

  #note(move: Move): void {
    const turn = this.#turns.at(-1) as Turn;
    if (move.kind === "line") turn.input = oneLine(move.line);
    else if (move.kind === "end-of-input") {
      turn.input = null;
      this.#inputEnded = true;
    } else this.#isStopped = true;
    this.#watchTurn();
  }

  #watchTurn(): void {
    const cpuMs = Math.min(this.patience.cpuMs(this.#expectsRunaway), this.request.ahead ? AHEAD_CPU_MS : Infinity);
    this.#watchdog = this.host.watchTurn(cpuMs, (stall) => {
      if (stall === "starved") this.#fail(new MachineError(say.tooBusy));
      // Which of the two limits a loop that prints meets first depends on the machine, so it must not decide the ending.
      else this.#abandon({ kind: this.#output.length > RUNAWAY_SAMPLE ? "endless-output" : "stuck" });
    });
  }

  #closeTurn(): void {
    this.patience.noteFinishedTurn(this.#watchdog?.stop() ?? 0, this.#output.length);
    this.#pushTurn();
  }

  #pushTurn(): void {
    this.#turns.push({ output: stripAnsi(this.#output).replaceAll("\r\n", "\n") });
    this.#output = "";
  }

  #end(how: string, detail: string, retires: boolean, errorOutput: string): void {
    const reason = how === "signal" ? (this.host.signalName(Number(detail)) ?? detail) : detail;
    if (how === "signal" && isOutsideSignal(reason)) {
      this.#fail(new MachineError(say.programEndedByMachine(reason)));
      return;
    }
    if (!this.#isStopped && !this.#isAnswering) this.#closeTurn();
    if (retires || this.#isAnswering) this.host.kill();
    this.#finish(
      how === "exit" ? { kind: "finished", code: Number(detail) } : { kind: "crashed", reason },
      errorOutput,
    );
  }

  #abandon(ending: Ending, errorOutput = ""): void {
    if (this.request.ahead) {
      this.#fail(new CutShort());
      return;
    }
    if (ending.kind === "endless-output") this.#output = this.#output.slice(0, RUNAWAY_SAMPLE);
    if (!this.#expectsRunaway) this.patience.noteRunaway();
    if (!this.#isStopped && !this.#isAnswering) this.#pushTurn();
    this.host.kill();
    this.#finish(ending, errorOutput);
  }

  #finish(ending: Ending, errorOutput: string): void {
    this.#isOver = true;
    this.#watchdog?.stop();
    this.#stopMemoryWatch?.();
    this.host.release();
    this.settle.resolve({
      turns: this.#turns,
      events: this.#events,
      ending: this.#isStopped ? { kind: "waiting" } : ending,
      errorOutput: (this.#errorOutput + errorOutput).slice(-ERROR_CHARACTERS),
      ...(this.request.plan.call && { call: this.#call ?? { kind: "did-not-return" } }),
      ...(this.request.plan.collects && { files: collected(this.request.plan.collects, this.#files) }),
    });
  }

  #fail(error: unknown): void {
    this.#isOver = true;
    this.#watchdog?.stop();
    this.#stopMemoryWatch?.();
    this.host.kill();
    this.settle.reject(error);
  }
}

const extended = (hex: string, more: string): string => (hex.length < MOST_HEX ? hex + more : hex);

function typedOutcome(hex: string): CallOutcome {
  const text = fromHex(hex);
  try {
    const [value = null, ...leaves] = JSON.parse(text);
    return { kind: "returned", value: typeof value === "number" ? value : null, gave: { value, leaves } };
  } catch {
    // It was too long to keep, or a map whose keys are not strings.
    return { kind: "returned", value: null, gave: { value: { $: `${text.slice(1, 200)}…` }, leaves: [] } };
  }
}

function callOutcome(kind: string, value: string): CallOutcome {
  if (kind === "returned") return { kind, value: value === "" ? null : Number(value) };
  return { kind: kind === "other-parameters" ? kind : "missing" };
}
