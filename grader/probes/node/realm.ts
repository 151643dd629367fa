import { Console } from "node:console";
import { EventEmitter } from "node:events";
import vm from "node:vm";
import type { Builtins } from "./builtins.ts";
import { performanceOf } from "./clocks.ts";
import type { Game } from "./game.ts";
import { lendNewerFunctions } from "./newer.ts";
import { processMembersOf, steer } from "./steering.ts";

export interface Realm {
  context: vm.Context;
  process: NodeJS.Process;
  console: Console;
}

/** Puts the game's generator and clock into whichever realm it is run in. */
const steering = new vm.Script(`(${steer})`);

const lending = new vm.Script(`(${lendNewerFunctions})()`);

/** Makes what Node's own modules return look native in the realm that it is run in, as in `error instanceof Error`. */
const kinship = new vm.Script(`(${adopt})`);

function adopt(host: typeof globalThis): void {
  const isInstance = Function.prototype[Symbol.hasInstance];
  for (const name of ["Error", "TypeError", "RangeError", "Array", "Promise", "Uint8Array"] as const) {
    const own = globalThis[name];
    Object.defineProperty(own, Symbol.hasInstance, {
      value(this: unknown, value: unknown) {
        return isInstance.call(this, value) || (this === own && value instanceof host[name]);
      },
    });
  }
  // Node 20 adds these to its first realm only.
  for (const name of ["dispose", "asyncDispose"]) Reflect.set(Symbol, name, Reflect.get(host.Symbol, name));
}

/** Node's globals, which a new context lacks. Many are loaded on first use, so they are only looked up then. */
const nodeGlobals: object = {};
const languageGlobals = new Set<string>(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => !languageGlobals.has(each))) {
  Object.defineProperty(nodeGlobals, name, {
    get: () => Reflect.get(globalThis, name),
    set(this: object, value: unknown) {
      Object.defineProperty(this, name, { value, writable: true, configurable: true });
    },
  });
}

/** A fresh set of globals, so that nothing that one game leaves behind reaches the next. */
export function createRealm(game: Game, builtins: Builtins, entryPath: string): Realm {
  const gameProcess = processOf(game, entryPath);
  const console = new Console({ stdout: game.stdout, stderr: game.stderr, ignoreErrors: false });
  const globals = Object.assign(Object.create(nodeGlobals), game.timers.globals, {
    process: gameProcess,
    console,
    performance: performanceOf(() => game),
  });
  Object.defineProperty(globals, "crypto", {
    get: () => (builtins.load("crypto") as { webcrypto: unknown }).webcrypto,
    set: (value: unknown) => Object.defineProperty(globals, "crypto", { value }),
    configurable: true,
  });
  Object.defineProperty(globals, "AbortSignal", {
    get: () => Object.assign(AbortSignal, { timeout: (ms: number) => game.timers.signalAfter(ms) }),
    configurable: true,
  });
  const context = vm.createContext(globals);
  globals.global = vm.runInContext("globalThis", context);
  steering.runInContext(context)(game.surroundings);
  kinship.runInContext(context)(globalThis);
  lending.runInContext(context);
  return { context, process: gameProcess, console };
}

/** An instructor's packages are loaded by Node itself, so they see the host's own globals. */
export function shareWithHost(game: Game, realm: Realm): void {
  for (const name of ["stdin", "stdout", "stderr", "exit"] as const) {
    Object.defineProperty(process, name, { value: realm.process[name], configurable: true });
  }
  Object.assign(globalThis, game.timers.globals, { console: realm.console });
  steer(game.surroundings);
}

function processOf(game: Game, entryPath: string): NodeJS.Process {
  // With the listeners that an EventEmitter keeps on itself, apart from the host's.
  const own = { ...new EventEmitter(), ...processMembersOf(game, process, entryPath, () => gameProcess) };
  const gameProcess: NodeJS.Process = Object.create(process, Object.getOwnPropertyDescriptors(own));
  return gameProcess;
}
