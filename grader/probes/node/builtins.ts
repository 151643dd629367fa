// Node's own modules as a game sees them: the real ones, less their input, randomness and waiting.
import fs from "node:fs";
import type { Interface } from "node:readline";
import { release } from "./channel.ts";
import { performanceOf } from "./clocks.ts";
import type { Game } from "./game.ts";
import { lendDisposal } from "./newer.ts";

type Module = Record<string, unknown>;
type Original = (...values: unknown[]) => unknown;

/** Modules that keep nothing between games. A game that loads any other is the last of its host. */
const stateless =
  /^(assert|buffer|console|crypto|events|fs|module|os|path|perf_hooks|process|readline|timers|tty|url|util)(\/|$)/;

const TERMINAL_PATHS: readonly unknown[] = [0, "/dev/stdin", "/dev/tty"];

export class Builtins {
  usedStatefulModule = false;
  readonly #game: () => Game;
  readonly #real: (name: string) => Module;
  readonly #adapted = new Set<string>();

  constructor(game: () => Game, real = (name: string): Module => require(`node:${name}`)) {
    this.#game = game;
    this.#real = real;
  }

  load(specifier: string): unknown {
    const name = specifier.replace(/^node:/, "");
    const module = this.#real(name);
    this.usedStatefulModule ||= !stateless.test(name);
    // These can write to stdout past the probe.
    if (this.usedStatefulModule || /^(fs|tty)/.test(name)) release();
    if (this.#adapted.has(name)) return module;
    this.#adapted.add(name);
    if (name === "fs") this.#adaptFiles();
    if (name === "crypto") this.#adaptCrypto(module);
    if (name === "tty") module.isatty = (descriptor: number) => descriptor === 0 && !this.#game().isBatch;
    if (name === "child_process") ignoreDecoratingCommands(module);
    if (name === "os") nameThePlayer(module);
    if (name === "timers/promises") this.#adaptWaiting(module);
    if (name === "perf_hooks") Object.defineProperty(module, "performance", { value: performanceOf(this.#game) });
    if (name === "readline" || name === "readline/promises") this.#trackInterfaces(module);
    if (name === "readline") this.load("readline/promises");
    return module;
  }

  #adaptWaiting(promises: Module): void {
    type Wait = Parameters<Game["timers"]["sleep"]>;
    promises.setTimeout = (...values: Wait) => this.#game().timers.sleep(...values);
    promises.setInterval = (...values: Wait) => this.#game().timers.ticks(...values);
    (promises.scheduler as Module).wait = (ms: number, options: Wait[2]) =>
      this.#game().timers.sleep(ms, undefined, options);
  }

  #trackInterfaces(readline: Module): void {
    wrap(readline, "createInterface", (create, values) => {
      const terminal = create(...values) as Interface;
      const { interfaces, stdin } = this.#game();
      if (Reflect.get(terminal, "input") === stdin) interfaces.add(terminal);
      lendDisposal(terminal);
      return terminal.once("close", () => interfaces.delete(terminal));
    });
  }

  #adaptCrypto(crypto: Module): void {
    const fill = (view: ArrayBufferView) => this.#game().surroundings.fillWithEntropy(view);
    wrap(crypto, "randomInt", (randomInt, values) => {
      // The real one is asked only so that it refuses what it would refuse on the student's machine.
      randomInt(...values.filter((value) => typeof value !== "function"));
      const bounds = values.filter((value) => typeof value === "number");
      const [least = 0, past = 0] = bounds.length > 1 ? bounds : [0, ...bounds];
      const value = least + Math.floor(this.#game().surroundings.fraction() * (past - least));
      const callback = values.at(-1);
      return typeof callback === "function" ? process.nextTick(callback, undefined, value) : value;
    });
    crypto.randomBytes = (size: number) => fill(Buffer.alloc(size));
    crypto.randomFillSync = fill;
    Object.getPrototypeOf(crypto.webcrypto).getRandomValues = fill;
  }

  #adaptFiles(): void {
    const unread = new WeakMap<Game, Buffer>();
    const files = fs as unknown as Module;
    wrap(files, "openSync", (open, values) => (TERMINAL_PATHS.includes(values[0]) ? 0 : open(...values)));
    wrap(files, "closeSync", (close, values) => (values[0] === 0 ? undefined : close(...values)));
    wrap(files, "readSync", (read, values) => {
      const [descriptor, target, offset, length] = values as [number, Uint8Array, unknown, unknown];
      if (descriptor !== 0) return read(...values);
      const game = this.#game();
      let bytes = unread.get(game);
      if (!bytes?.length) bytes = Buffer.from(game.read() ?? "");
      const count = bytes.copy(target, Number(offset) || 0, 0, typeof length === "number" ? length : undefined);
      unread.set(game, bytes.subarray(count));
      return count;
    });
    wrap(files, "readFileSync", (read, values) => {
      if (!TERMINAL_PATHS.includes(values[0])) return read(...values);
      let text = "";
      for (let line = this.#game().read(); line !== null; line = this.#game().read()) text += line;
      return values[1] ? text : Buffer.from(text);
    });
    wrap(files, "writeSync", (write, values) => {
      const [descriptor, data] = values as [number, string | Uint8Array];
      if (descriptor > 2) return write(...values);
      (descriptor === 2 ? this.#game().stderr : this.#game().stdout).write(data);
      return Buffer.byteLength(data);
    });
  }
}

function ignoreDecoratingCommands(childProcess: Module): void {
  wrap(childProcess, "execSync", (run, values) =>
    /^(pause|cls|clear|color|title|chcp|mode|sleep|timeout)\b/i.test(String(values[0])) ? "" : run(...values),
  );
}

/** The sandbox's user has no account to look up. */
function nameThePlayer(os: Module): void {
  os.userInfo = () => ({
    uid: 1000,
    gid: 1000,
    username: process.env.USER,
    homedir: process.env.HOME,
    shell: "/bin/sh",
  });
}

function wrap(module: Module, name: string, replacement: (original: Original, values: unknown[]) => unknown): void {
  const original = module[name] as Original;
  module[name] = (...values: unknown[]) => replacement(original, values);
}
