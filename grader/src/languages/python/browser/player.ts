// The worker that holds Python. probes/python/hilo_browser.py stands in for the system there.
import { dirname } from "pathe";
import { fromHex } from "../../../core/dialogue/host.ts";
import type { SourceFile } from "../../../core/result/types.ts";
import {
  type Greeting,
  PROGRAM_FOLDER,
  TOKEN,
  type TurnReply,
  type TurnRequest,
} from "../../../runtime/browser/protocol.ts";
import { KIT_URL, openKit } from "../../../runtime/browser/worker/kit.ts";
import { serve } from "../../../runtime/browser/worker/serve.ts";
import { Turn } from "../../../runtime/browser/worker/turn.ts";

type Play<Answer> = (
  commands: string,
  setUp: string,
  allowance: number,
  onCaughtUp: () => void,
  pause?: (answer: string) => Promise<string>,
) => Answer;

/** hilo_browser.py. */
interface Bridge {
  open_program(folder: string, token: string, launch: string): string;
  play: Play<string> & { callPromising: Play<Promise<string>> };
}

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, contents: string | Uint8Array): void };
  runPython(code: string): unknown;
  pyimport(name: string): Bridge;
  setInterruptBuffer(buffer: unknown): void;
}

interface Kit {
  loadPyodide(options: object): Promise<Pyodide>;
  createPyodideModule: unknown;
}

/** The text of the probe's files, by their paths in its folder. The bundler fills it in. */
declare const PROBE_FILES: Record<string, string>;

const SIGINT = 2;
const canSuspend = "Suspending" in WebAssembly;
let open: Bridge["open_program"];
let play: Bridge["play"];
/** A game that is waiting inside Python, having had this many commands. An empty line makes it leave. */
let paused: { game: number; commands: number; resume(line: string): void } | undefined;
let ending: Promise<void> | undefined;
let deliver: (answer: string) => void;
let request: TurnRequest;
let turn: Turn | undefined;
/** Python keeps the earlier turns to itself, so this one starts when it says so. */
const catchUp = (): void => void turn?.receive();

/** Bytes pass to and from Python as text with one character for each, which is the quickest way across. */
const asText = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const asBytes = (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0));

serve({
  async start(packed: Blob): Promise<void> {
    const { loadPyodide, createPyodideModule } = (await openKit<Kit>(packed)).tool;
    // Pyodide refuses a worker that has this, since it could not import its own modules there. Here it imports none.
    Object.assign(globalThis, { importScripts: undefined });
    const env = { PYTHONHASHSEED: "0", USER: "student", HOME: PROGRAM_FOLDER };
    const python = await loadPyodide({ indexURL: KIT_URL, createPyodideModule, env, jsglobals: {} });
    for (const [path, text] of Object.entries(PROBE_FILES)) {
      python.FS.mkdirTree(dirname(`/probe/${path}`));
      python.FS.writeFile(`/probe/${path}`, text);
    }
    python.runPython("import sys; sys.path[0] = '/probe'");
    ({ open_program: open, play } = python.pyimport("hilo_browser"));
    // Python looks here every so often, for a signal from another thread.
    python.setInterruptBuffer({
      get 0(): number {
        return turn && !turn.halt && turn.isOver() ? SIGINT : 0;
      },
      set 0(_handled: number) {},
    });
  },
  async open(files: readonly SourceFile[]): Promise<Greeting> {
    await dropPausedGame();
    const [kind, hex = ""] = open(PROGRAM_FOLDER, TOKEN, JSON.stringify(files)).trim().split(" ").slice(1);
    return kind === "ready" ? { kind, warnings: fromHex(hex) } : { kind: "broken", output: fromHex(hex) };
  },
  async playTurn(wanted: TurnRequest): Promise<TurnReply> {
    const { game, commands, delivered } = wanted;
    if (paused?.game !== game || paused.commands !== commands.length - 1 || delivered > 0) await dropPausedGame();
    const played = new Turn(wanted, commands.length - 1);
    [request, turn] = [wanted, played];
    const answer = await new Promise<string>((resolve) => {
      deliver = resolve;
      if (paused) catchUp();
      if (paused) resume(commands.at(-1) ?? "");
      else startGame(wanted);
    });
    turn = undefined;
    const [halt, name] = answer.slice(0, answer.indexOf("\n")).split(" ");
    if (halt === "failed") throw new Error(answer);
    const bytes = asBytes(answer.slice(answer.indexOf("\n") + 1)).subarray(delivered);
    return { ...played.reply(), bytes, halt: halt === "lacks" ? { lacks: "facility", name } : (halt as "ended") };
  },
});

function startGame({ commands, args, files, allowance }: TurnRequest): void {
  const setUp = JSON.stringify([args, Object.fromEntries(files.map(({ path, bytes }) => [path, asText(bytes)]))]);
  const values = [commands.join("\n"), setUp, allowance, catchUp] as const;
  if (!canSuspend) deliver(play(...values));
  else
    ending = play.callPromising(...values, pause).then(
      (answer) => deliver(answer),
      (error) => deliver(`failed\n${error}`),
    );
}

function pause(answer: string): Promise<string> {
  return new Promise((resolve) => {
    paused = { game: request.game, commands: request.commands.length, resume: resolve };
    deliver(answer);
  });
}

function resume(line: string): void {
  paused?.resume(line);
  paused = undefined;
}

async function dropPausedGame(): Promise<void> {
  if (!paused) return;
  resume("");
  await ending;
}
