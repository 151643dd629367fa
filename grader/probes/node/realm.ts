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

/** What could change one of the language's own objects, or get hold of one to change it later. */
const changesBuiltins =
  /\b(?:prototype|__proto__|constructor\b(?!\s*\()|globalThis|global|eval|Function|Reflect|Symbol|delete)\b|\bObject\s*\.\s*(?!keys|values|entries)|\b[A-Z]\w*\s*(?:\.\s*\w+|\[.*\])\s*(?:[-+*/%|&?]*=(?![=>])|\+\+|--)|\b(?:Math|JSON|Date|Intl)\b(?!\s*[.(])/;

/** The loader sets these anew for each game of a program that gets them. */
const lentNames = ["require", "module", "__filename", "__dirname"];

/**
 * Gives each game globals in which nothing of an earlier game is left. A new context costs more than most games, so
 * one is kept for as long as the program has no way to change it, and has added no global.
 */
export class Realms {
  readonly #builtins: Builtins;
  readonly #isHarmless: boolean;
  #game!: Game;
  #kept: { context: vm.Context; names: ReadonlySet<string> } | undefined;

  constructor(builtins: Builtins, sourceTexts: readonly string[]) {
    this.#builtins = builtins;
    this.#isHarmless = !sourceTexts.some((text) => changesBuiltins.test(text));
  }

  /** `isOneOff` is for a game whose globals are set up in a way of its own. */
  enter(game: Game, entryPath: string, isOneOff: boolean): Realm {
    this.#game = game;
    const own = {
      ...game.timers.globals,
      process: processOf(game, entryPath),
      console: new Console({ stdout: game.stdout, stderr: game.stderr, ignoreErrors: false }),
      performance: performanceOf(() => game),
    };
    const kept = isOneOff ? undefined : this.#kept;
    const isClean = kept && Object.getOwnPropertyNames(kept.context).every((name) => kept.names.has(name));
    const context = isClean ? Object.assign(kept.context, own) : this.#createContext(own);
    if (!isClean && !isOneOff && this.#isHarmless)
      this.#kept = { context, names: new Set([...Object.getOwnPropertyNames(context), ...lentNames]) };
    return { context, process: own.process, console: own.console };
  }

  #createContext(own: object): vm.Context {
    const globals = Object.assign(Object.create(nodeGlobals), own);
    Object.defineProperty(globals, "crypto", {
      get: () => (this.#builtins.load("crypto") as { webcrypto: unknown }).webcrypto,
      set: (value: unknown) => Object.defineProperty(globals, "crypto", { value }),
      configurable: true,
    });
    Object.defineProperty(globals, "AbortSignal", {
      get: () => Object.assign(AbortSignal, { timeout: (ms: number) => this.#game.timers.signalAfter(ms) }),
      configurable: true,
    });
    const context = vm.createContext(globals);
    globals.global = vm.runInContext("globalThis", context);
    steering.runInContext(context)(() => this.#game.surroundings);
    kinship.runInContext(context)(globalThis);
    lending.runInContext(context);
    return context;
  }
}

/** An instructor's packages are loaded by Node itself, so they see the host's own globals. */
export function shareWithHost(game: Game, realm: Realm): void {
  for (const name of ["stdin", "stdout", "stderr", "exit"] as const) {
    Object.defineProperty(process, name, { value: realm.process[name], configurable: true });
  }
  Object.assign(globalThis, game.timers.globals, { console: realm.console });
  steer(() => game.surroundings);
}

function processOf(game: Game, entryPath: string): NodeJS.Process {
  // With the listeners that an EventEmitter keeps on itself, apart from the host's.
  const own = { ...new EventEmitter(), ...processMembersOf(game, process, entryPath, () => gameProcess) };
  const gameProcess: NodeJS.Process = Object.create(process, Object.getOwnPropertyDescriptors(own));
  return gameProcess;
}
