import type { GameHost, HostListener, Stall, Watchdog } from "../../core/dialogue/host.ts";
import { markerReader } from "../../core/dialogue/marker-reader.ts";
import { cannotCheck } from "./lacks.ts";
import { TOKEN, type TurnRequest } from "./protocol.ts";
import type { Launch } from "./toolchain.ts";
import type { Workshop } from "./workshop.ts";

/** A program is given this much longer than on the command line, since it runs more slowly. */
const SLOWNESS = 2;
/** More than most turns print. It grows for as long as the dialogue wants more. */
const FIRST_ALLOWANCE = 16_000;

const ignoring: HostListener = { onOutput() {}, onMarker() {}, onExit() {} };
let games = 0;

/** One game, played by asking a worker for each turn. */
export class ReplayingHost implements GameHost {
  listener = ignoring;
  /** Why the game could not be played to its end. It outranks whatever the dialogue makes of that. */
  trouble: unknown;
  readonly #game = ++games;
  readonly #commands: string[] = [];
  readonly #read = markerReader(TOKEN, {
    onOutput: (text) => this.listener.onOutput(text),
    onMarker: (words) => this.listener.onMarker(words),
  });
  #limit = { workMs: 0, onStall: (_stall: Stall): void => {} };
  #workMs = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly launch: Launch,
    private readonly setUp: Pick<TurnRequest, "args" | "files">,
  ) {}

  listen(listener: HostListener): void {
    this.listener = listener;
  }

  send(line: string): void {
    this.#commands.push(line);
    // By then the dialogue has said how long the turn may take.
    queueMicrotask(() => {
      if (line === "stop") this.listener.onMarker(["end", "exit", "0", "0"]);
      else this.#playTurn().catch((error) => this.fail(error));
    });
  }

  watchTurn(cpuLimitMs: number, onStall: (stall: Stall) => void): Watchdog {
    this.#limit = { workMs: cpuLimitMs * SLOWNESS, onStall };
    return { stop: () => this.#workMs / SLOWNESS };
  }

  /** WebAssembly's memory is capped when it is built, and a script's by its time. */
  watchMemory(): () => void {
    return () => {};
  }

  /** Players report a signal by its name. */
  signalName(): undefined {
    return undefined;
  }

  release(): void {
    this.listener = ignoring;
  }

  kill(): void {
    this.release();
  }

  fail(error: unknown): void {
    if (this.listener === ignoring) return;
    this.trouble = error;
    this.listener.onExit({ signal: undefined, errorOutput: "", reason: "" });
  }

  async #playTurn(): Promise<void> {
    const { workMs, onStall } = this.#limit;
    const turn = { ...this.setUp, game: this.#game, commands: [...this.#commands], workMs };
    for (let delivered = 0, allowance = FIRST_ALLOWANCE; this.listener !== ignoring; allowance *= 4) {
      const { bytes, halt, ...spent } = await this.workshop.playTurn(this.launch, { ...turn, delivered, allowance });
      if (typeof halt === "object") throw cannotCheck(halt);
      this.#workMs = spent.workMs;
      this.#read(bytes);
      if (halt === "stuck" && this.listener !== ignoring) onStall("spinning");
      if (halt !== "full") return;
      delivered += bytes.length;
    }
  }
}
