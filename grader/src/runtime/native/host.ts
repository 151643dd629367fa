import { randomBytes } from "node:crypto";
import { type MarkerListener, markerReader } from "../../core/dialogue/marker-reader.ts";
import { MachineError } from "../../core/errors.ts";
import { say } from "./messages.ts";
import { scratchFolder } from "./scratch.ts";
import { type Child, type Confinement, type Exit, spawn } from "./spawn.ts";
import type { Command } from "./types.ts";
import { watch } from "./watchdog.ts";

export type Launch = Omit<Command, "cwd" | "keepsFiles">;

export interface HostListener extends MarkerListener {
  onExit(exit: Exit): void;
}

export type Greeting = { kind: "ready"; warnings: string } | { kind: "broken"; output: string };

export const ERROR_CHARACTERS = 4000;
const ignoring: HostListener = { onOutput() {}, onMarker() {}, onExit() {} };

/** One launch of a built program with its probe, which plays games one after another. */
export class Host {
  readonly greeting: Promise<Greeting>;
  /** Settles when the process and its scratch folder are gone. */
  readonly closed: Promise<void>;
  listener = ignoring;
  isUsable = true;
  errorOutput = "";
  readonly #child: Child;

  constructor(launch: Launch, confinement: Confinement) {
    const scratch = scratchFolder();
    const token = randomBytes(8).toString("hex");
    this.#child = spawn({ ...launch, cwd: scratch.path, keepsFiles: false }, confinement);
    const read = markerReader(token, {
      onOutput: (text) => this.listener.onOutput(text),
      onMarker: (words) => this.listener.onMarker(words),
    });
    this.#child.stdout.on("data", read);
    this.#child.stderr.on("data", (chunk: Buffer) => {
      if (this.errorOutput.length < ERROR_CHARACTERS) this.errorOutput += chunk.toString("utf8", 0, ERROR_CHARACTERS);
    });
    this.closed = this.#child.exited.then((exit) => {
      this.isUsable = false;
      scratch.remove();
      this.listener.onExit(exit);
    });
    this.greeting = this.#awaitGreeting(confinement.limits.buildCpuMs);
    this.send(token);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  send(line: string): void {
    this.#child.stdin.write(`${line}\n`);
  }

  release(): void {
    this.listener = ignoring;
  }

  kill(): void {
    this.isUsable = false;
    this.release();
    this.#child.kill();
  }

  /** None of the student's code runs before the greeting, so a host that gives none is the machine's fault. */
  #awaitGreeting(cpuLimitMs: number): Promise<Greeting> {
    const watchdog = watch(this.pid, cpuLimitMs, () => this.#child.kill());
    return new Promise<Greeting>((resolve, reject) => {
      this.listener = {
        onOutput() {},
        onMarker: ([kind, hex = ""]) => {
          this.release();
          resolve(kind === "ready" ? { kind, warnings: fromHex(hex) } : { kind: "broken", output: fromHex(hex) });
        },
        onExit: ({ failure, signal, code }) =>
          reject(new MachineError(say.cannotStart(failure ?? (this.errorOutput.trim() || `(${signal ?? code})`)))),
      };
    }).finally(() => watchdog.stop());
  }
}

export function fromHex(hex: string): string {
  return Buffer.from(hex, "hex").toString();
}
