// The part of Node's library that a browser can stand in for. The probe then adapts it as it does the real one.
import * as stream from "node:stream";
import * as buffer from "buffer";
import * as path from "pathe";
import { PROGRAM_FOLDER } from "../../../../runtime/browser/protocol.ts";
import { lack } from "../channel.ts";
import { EventEmitter } from "./events.ts";
import fs, { promises as fsPromises } from "./fs.ts";
import { readline } from "./readline.ts";
import * as util from "./util.ts";

type Module = Record<string, unknown>;

/** Only its refusals matter, since the probe supplies the number. */
function randomInt(...bounds: number[]): void {
  const [least = 0, past = Number.NaN] = bounds.length > 1 ? bounds : [0, ...bounds];
  if (![least, past].every(Number.isSafeInteger))
    throw Object.assign(new TypeError('The "min" and "max" arguments must be safe integers.'), {
      code: "ERR_INVALID_ARG_TYPE",
    });
  if (past <= least)
    throw Object.assign(new RangeError('The value of "max" must be greater than "min".'), { code: "ERR_OUT_OF_RANGE" });
}

const webcrypto = Object.create({ randomUUID: () => lack("crypto.randomUUID") });
const modules: Readonly<Record<string, object>> = {
  buffer: { ...buffer },
  child_process: { execSync: () => lack("child_process") },
  crypto: { randomInt, webcrypto, getRandomValues: (view: unknown) => webcrypto.getRandomValues(view) },
  events: EventEmitter,
  fs,
  "fs/promises": fsPromises,
  os: { EOL: "\n", platform: () => "linux", homedir: () => PROGRAM_FOLDER },
  path: { ...path },
  perf_hooks: {},
  readline,
  "readline/promises": readline.promises,
  stream: { ...stream },
  "timers/promises": { scheduler: {} },
  tty: {},
  url: {
    URL,
    fileURLToPath: (url: string | URL) => decodeURI(new URL(url).pathname),
    pathToFileURL: (file: string) => new URL(file, `file://${PROGRAM_FOLDER}/`),
  },
  util: { ...util },
};

/** A name that readline lacks here is a slip. One that any other module lacks may well be Node's. */
export function nodeModule(name: string): Module {
  const module = (Object.hasOwn(modules, name) ? modules[name] : lack(name)) as Module;
  const require = (key: string | symbol): true => {
    const isProbing = typeof key === "symbol" || ["then", "default", "__esModule"].includes(key);
    const isSlip = name.startsWith("readline") && !["emitKeypressEvents", "Readline"].includes(String(key));
    return key in module || isProbing || isSlip || lack(`${name}.${String(key)}`);
  };
  return new Proxy(module, {
    get: (_, key) => require(key) && Reflect.get(module, key),
    has: (_, key) => require(key) && key in module,
  });
}
