// One worker plays every game, so the globals that a game sees are put in place before it, and cleared away after.
import { Buffer } from "buffer";
import type { Builtins } from "../../../../probes/node/builtins.ts";
import { performanceOf } from "../../../../probes/node/clocks.ts";
import type { Game } from "../../../../probes/node/game.ts";
import { processMembersOf, steer } from "../../../../probes/node/steering.ts";
import { lack } from "./channel.ts";
import { consoleOf } from "./modules/console.ts";
import { EventEmitter } from "./modules/events.ts";
import { hostProcess } from "./modules/process.ts";

/** A browser's own, which a misspelt or undeclared name must not find. */
const notInNode =
  "self name location origin close postMessage onmessage onerror importScripts navigator fonts scheduler".split(" ");

const shared = [
  globalThis,
  Math,
  JSON,
  Date,
  Atomics,
  Number,
  AbortSignal,
  Object.prototype,
  Array.prototype,
  String.prototype,
  Number.prototype,
];
let kept: { owner: object; count: number; members: [string, PropertyDescriptor][] }[] | undefined;

const define = (values: object): void => {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
};

export function enterGame(game: Game, builtins: Builtins, entryPath: string): NodeJS.Process {
  kept ??= prepare();
  clearAway();
  const members = { ...new EventEmitter(), ...processMembersOf(game, hostProcess, entryPath, () => process) };
  const process: NodeJS.Process = Object.assign(Object.create(hostProcess), members);
  const setImmediate = (callback: () => void, ...values: unknown[]) =>
    game.timers.globals.setTimeout(callback, 0, ...values);
  const timers = { ...game.timers.globals, setImmediate, clearImmediate: game.timers.globals.clearTimeout };
  const { webcrypto } = builtins.load("crypto") as { webcrypto: unknown };
  define({ ...timers, process, console: consoleOf(game), performance: performanceOf(() => game), crypto: webcrypto });
  AbortSignal.timeout = (ms) => game.timers.signalAfter(ms);
  steer(() => game.surroundings);
  return process;
}

// The probe needs it before the first game.
define({ Buffer });

function prepare(): NonNullable<typeof kept> {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner))
    for (const name of notInNode) Reflect.deleteProperty(owner, name);
  const unset = { process: 0, console: 0, performance: 0, crypto: 0, setImmediate: 0, clearImmediate: 0 };
  define({ ...unset, global: globalThis, fetch: () => lack("fetch") });
  define({ setTimeout: 0, setInterval: 0, clearTimeout: 0, clearInterval: 0 });
  // Without special headers a browser has none. Scripts use it only to pause, with `Atomics.wait`.
  if (typeof SharedArrayBuffer === "undefined") define({ SharedArrayBuffer: ArrayBuffer });
  return shared.map((owner) => {
    const members = Object.entries(Object.getOwnPropertyDescriptors(owner));
    // Of the hundreds of globals, only those of the language itself are worth watching.
    const watched = members.filter(
      ([name, { writable }]) => writable && (owner !== globalThis || /^(Date|Math|Number|parse\w+|isNaN)$/.test(name)),
    );
    return { owner, count: Object.keys(owner).length, members: watched };
  });
}

function clearAway(): void {
  for (const { owner, count, members } of kept ?? []) {
    for (const name of Object.keys(owner).slice(count)) Reflect.deleteProperty(owner, name);
    for (const [name, descriptor] of members)
      if (Reflect.get(owner, name) !== descriptor.value) Object.defineProperty(owner, name, descriptor);
  }
}
