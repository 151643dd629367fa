import { randomBytes } from "node:crypto";
import {
  ERROR_CHARACTERS,
  fromHex,
  type GameHost,
  type HostListener,
  type Stall,
  type Watchdog,
} from "../../core/dialogue/host.ts";
import { markerReader } from "../../core/dialogue/marker-reader.ts";
import { MachineError } from "../../core/errors.ts";
import { say } from "../../core/program/machine-messages.ts";
import { watchMemory } from "./memory-watch.ts";
import { scratchFolder } from "./scratch.ts";
import { signalName, signalOf } from "./signals.ts";
import { type Child, type Confinement, spawn } from "./spawn.ts";
import type { Command } from "./types.ts";
import { watch } from "./watchdog.ts";

export type Launch = Omit<Command, "cwd" | "keepsFiles" | "startingFiles">;

export type Greeting = { kind: "ready"; warnings: string } | { kind: "broken"; output: string };

/** Enough that the host seldom waits, and few enough that little is lost with a host that retires. */
const MOST_SENT_EARLY = 32;

/** One launch of a built program with its probe, which plays games one after another. */
export class Host implements GameHost {
  readonly greeting: Promise<Greeting>;
  /** Settles when the process and its scratch folder are gone. */
  readonly closed: Promise<void>;
  readonly signalName = signalName;
  isUsable = true;
  errorOutput = "";
  readonly #child: Child;
  /** Lines that the probe has, and whose games have not been taken up. */
  readonly #sentEarly: string[] = [];
  /** What those games have done meanwhile. */
  #unheard: ((listener: HostListener) => void)[] = [];
  #listener: HostListener | undefined;

  constructor(launch: Launch & Pick<Command, "startingFiles">, confinement: Confinement) {
    const scratch = scratchFolder();
    const token = randomBytes(8).toString("hex");
    this.#child = spawn({ ...launch, cwd: scratch.path, keepsFiles: false }, confinement);
    const read = markerReader(token, {
      onOutput: (text) => this.#tell((listener) => listener.onOutput(text)),
      onMarker: (words) => this.#tell((listener) => listener.onMarker(words)),
    });
    this.#child.stdout.on("data", read);
    this.#child.stderr.on("data", (chunk: Buffer) => {
      if (this.errorOutput.length < ERROR_CHARACTERS) this.errorOutput += chunk.toString("utf8", 0, ERROR_CHARACTERS);
    });
    this.closed = this.#child.exited.then((exit) => {
      this.isUsable = false;
      scratch.remove();
      const { errorOutput } = this;
      const reason = exit.failure ?? (errorOutput.trim() || `(${exit.signal ?? exit.code})`);
      this.#tell((listener) => listener.onExit({ signal: signalOf(exit), errorOutput, reason }));
    });
    this.greeting = this.#awaitGreeting(confinement.limits.buildCpuMs);
    this.send(token);
  }

  listen(listener: HostListener): void {
    this.#listener = listener;
    while (this.#listener === listener && this.#unheard.length > 0) this.#unheard.shift()?.(listener);
  }

  send(line: string): void {
    if (this.#sentEarly.shift() === undefined) this.#child.stdin.write(`${line}\n`);
  }

  /** `lines` are the very next that `send` will be given. */
  sendEarly(lines: readonly string[]): void {
    if (this.#sentEarly.length > MOST_SENT_EARLY / 2) return;
    const unsent = lines.slice(this.#sentEarly.length, MOST_SENT_EARLY);
    if (unsent.length > 0) this.#child.stdin.write(`${unsent.join("\n")}\n`);
    this.#sentEarly.push(...unsent);
  }

  watchTurn(cpuLimitMs: number, onStall: (stall: Stall) => void): Watchdog {
    return watch(this.#child.pid, cpuLimitMs, onStall);
  }

  watchMemory(onExcess: (capMb: number) => void): () => void {
    return watchMemory(this.#child.pid, onExcess);
  }

  release(): void {
    this.#listener = undefined;
  }

  kill(): void {
    this.isUsable = false;
    this.release();
    this.#sentEarly.length = 0;
    this.#unheard = [];
    this.#child.kill();
  }

  #tell(news: (listener: HostListener) => void): void {
    if (this.#listener) news(this.#listener);
    else if (this.#sentEarly.length > 0) this.#unheard.push(news);
  }

  /** None of the student's code runs before the greeting, so a host that gives none is the machine's fault. */
  #awaitGreeting(cpuLimitMs: number): Promise<Greeting> {
    const watchdog = this.watchTurn(cpuLimitMs, () => this.#child.kill());
    return new Promise<Greeting>((resolve, reject) => {
      this.#listener = {
        onOutput() {},
        onMarker: ([kind, hex = ""]) => {
          this.release();
          resolve(kind === "ready" ? { kind, warnings: fromHex(hex) } : { kind: "broken", output: fromHex(hex) });
        },
        onExit: ({ reason }) => reject(new MachineError(say.cannotStart(reason))),
      };
    }).finally(() => watchdog.stop());
  }
}
