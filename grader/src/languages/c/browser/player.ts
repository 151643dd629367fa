// The worker that plays a C or C++ program, standing in for the system that its probe expects.
import { type Fd, WASI } from "@bjorn3/browser_wasi_shim";
import { ERROR_CHARACTERS } from "../../../core/dialogue/host.ts";
import {
  type Greeting,
  type Halt,
  TOKEN,
  type TurnReply,
  type TurnRequest,
} from "../../../runtime/browser/protocol.ts";
import { serve } from "../../../runtime/browser/worker/serve.ts";
import { Turn, toHex } from "../../../runtime/browser/worker/turn.ts";
import { folderOf, Pipe, Stream } from "./descriptors.ts";
import type { WasmLaunch } from "./kit.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  hilo_send_files(): void;
  __stack_pointer: WebAssembly.Global;
}

/** Linux faults on a write to these first bytes, as `scanf` without `&` makes. Here they are watched instead. */
const GUARDED_BYTES = 4096;

/** In a typed line, or in the hexadecimal of a batch or of the text of a line that is typed ahead. */
const TEN_DIGITS = /^line \S+ .*\d{10}|^data (?:..)*?(?:3\d){10}|[=:]6c696e6520(?:\w\w)*?20(?:\w\w)*?(?:3\d){10}/;

class Signal extends Error {}
const leaving = Symbol("leaving");
const system = new WASI(["program"], ["USER=student", "HOME=/"], [], { debug: false });
let launch: WasmLaunch;
let module: WebAssembly.Module;
/** A new instance costs far more than a turn, so one is put back as it began. */
let copy: { exports: Exports; stackTop: number; image: Uint8Array; size: number } | undefined;
let turn: Turn;
let pipes: Pipe[];

serve({
  start() {},
  async open(opened: WasmLaunch): Promise<Greeting> {
    launch = opened;
    module = await WebAssembly.compile(opened.wasm);
    copy = undefined;
    return { kind: "ready", warnings: "" };
  },
  async playTurn(request: TurnRequest): Promise<TurnReply> {
    const exports = await freshCopy();
    turn = new Turn(request);
    if (launch.hasLong && TEN_DIGITS.test(request.commands.at(-1) ?? "")) turn.halt = { lacks: "long" };
    pipes = [];
    const screen = new Stream({ write: print });
    system.fds = [commandsOf(turn), screen, new Stream({}), folderOf(request.files)];
    system.args = ["program", ...request.args];
    const ending = play(() => system.start({ exports }));
    if (!turn.halt && request.commands[0]?.includes(" collect=")) play(exports.hilo_send_files);
    turn.mark(`end ${ending} 0 ${toHex(pipes[0]?.read(ERROR_CHARACTERS) ?? "")}`);
    return turn.reply();
  },
});

/** Returns how the game ended, as the `end` marker spells it. */
function play(start: () => unknown): string {
  try {
    const code = Number(start());
    guardLowMemory();
    return `exit ${code & 0xff}`;
  } catch (error) {
    if (error === leaving) return "";
    if (error instanceof Signal) return `signal ${error.message}`;
    // Such a program is built to trap where a number overflows.
    if (launch.hasLong && /unreachable/i.test(String(error))) turn.halt ??= { lacks: "long" };
    if (error instanceof WebAssembly.RuntimeError)
      return `signal ${/by zero|unrepresentable|overflow/.test(error.message) ? "SIGFPE" : "SIGSEGV"}`;
    if (/stack|recursion/i.test(String(error))) return "signal STACK";
    // The system was handed an address that the program does not have.
    if (error instanceof RangeError) return "signal SIGSEGV";
    throw error;
  }
}

function leave(halt?: Halt): never {
  turn.halt ??= halt;
  throw leaving;
}

function print(data: Uint8Array): void {
  if (!turn.isNew) return;
  guardLowMemory();
  turn.write(data);
  if (turn.isOver()) leave();
}

function commandsOf(source: Turn): Fd {
  let unread = new TextEncoder().encode(`${TOKEN}\n`);
  return new Stream({
    read(size) {
      if (unread.length === 0) unread = new TextEncoder().encode(`${source.receive() ?? leave()}\n`);
      const piece = unread.subarray(0, size);
      unread = unread.subarray(size);
      return piece;
    },
  });
}

function guardLowMemory(): void {
  const words = new Int32Array(system.inst.exports.memory.buffer, 0, GUARDED_BYTES / 4);
  for (let at = 0; at < words.length; at++) if (words[at] !== 0) throw new Signal("SIGSEGV");
}

function uncaught(type: string): never {
  if (launch.hasCatch) leave({ lacks: "exceptions" });
  pipes[0]?.write(new TextEncoder().encode(`terminate called after throwing an instance of '${type}'\n`));
  throw new Signal("SIGABRT");
}

const bytesAt = (address: number, length?: number): Uint8Array =>
  new Uint8Array(system.inst.exports.memory.buffer, address, length);

/** What wasi/unit.c and wasi/system.h ask of the player. */
const supplied: Record<string, (...values: never[]) => unknown> = {
  hilo_pipe(ends: number): number {
    const pipe = new Pipe();
    pipes.push(pipe);
    const first = system.fds.push(new Stream({ read: pipe.read }), new Stream({ write: pipe.write })) - 2;
    new Int32Array(system.inst.exports.memory.buffer, ends, 2).set([first, first + 1]);
    return 0;
  },
  hilo_copy_descriptor(from: number, to: number): number {
    system.fds[to] = system.fds[from] ?? new Stream({});
    return to;
  },
  hilo_write: (to: number, address: number, length: number) =>
    system.fds[to]?.fd_write(bytesAt(address, length)).nwritten,
  hilo_receive(from: number, address: number, length: number): number {
    const { ret, data } = system.fds[from]?.fd_read(length) ?? { ret: 1, data: [] };
    bytesAt(address).set(data);
    return ret === 0 ? data.length : -1;
  },
  hilo_close: () => 0,
  hilo_look_at_clock: () => turn.isOver() && leave(),
  hilo_thrown(name: number): never {
    const mangled = new TextDecoder().decode(bytesAt(name, bytesAt(name).indexOf(0)));
    return uncaught(mangled.replace(/^St\d+/, "std::"));
  },
  hilo_aborted(): never {
    const words = pipes[0]?.read(ERROR_CHARACTERS) ?? new Uint8Array();
    // Where the library would throw, it says so and aborts.
    const type = /(\w+) was thrown in -fno-exceptions mode/.exec(new TextDecoder().decode(words))?.[1];
    if (type) uncaught(`std::${type}`);
    pipes[0]?.write(words);
    throw new Signal("SIGABRT");
  },
};

/** The shim's own counts characters, where bytes are wanted. */
function measureArguments(count: number, size: number): number {
  const memory = new DataView(system.inst.exports.memory.buffer);
  memory.setUint32(count, system.args.length, true);
  memory.setUint32(size, new TextEncoder().encode(`${system.args.join("\0")}\0`).length, true);
  return 0;
}

async function freshCopy(): Promise<Exports> {
  if (copy && copy.size === copy.exports.memory.buffer.byteLength) {
    const { exports, stackTop, image } = copy;
    exports.__stack_pointer.value = stackTop;
    bytesAt(0)
      .fill(0, 0, GUARDED_BYTES)
      .fill(0, stackTop - 65_536, stackTop)
      .set(image, stackTop);
    return exports;
  }
  const lacking = (name: string) => () => leave({ lacks: "facility", name: name.replace("__real_", "") });
  const env = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, supplied[name] ?? lacking(name)]),
  );
  const wasi_snapshot_preview1 = {
    ...system.wasiImport,
    args_sizes_get: measureArguments,
    poll_oneoff: lacking("poll"),
  };
  const exports = (await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1 }))
    .exports as unknown as Exports;
  const stackTop: number = exports.__stack_pointer.value;
  const { buffer } = exports.memory;
  copy = { exports, stackTop, image: new Uint8Array(buffer.slice(stackTop)), size: buffer.byteLength };
  return exports;
}
