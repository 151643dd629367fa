// The worker that plays TypeScript and JavaScript, with the probe's own game, timers and stand-ins.
import { Builtins } from "../../../../probes/node/builtins.ts";
import { callerFor, laterCallerFor } from "../../../../probes/node/calling.ts";
import { describeCrash } from "../../../../probes/node/crash.ts";
import { sendFiles } from "../../../../probes/node/files.ts";
import { Game, gameOver } from "../../../../probes/node/game.ts";
import { parseRequest } from "../../../../probes/node/request.ts";
import { askingStandIns, colouringStandIns } from "../../../../probes/node/stand-ins/index.ts";
import { type Greeting, PROGRAM_FOLDER, type TurnReply, type TurnRequest } from "../../../runtime/browser/protocol.ts";
import { serve } from "../../../runtime/browser/worker/serve.ts";
import { Turn } from "../../../runtime/browser/worker/turn.ts";
import { channel, lack, leave, leaving } from "./channel.ts";
import { type Compiled, compile } from "./compile.ts";
import { enterGame } from "./globals.ts";
import type { NodeLaunch, Script } from "./kit.ts";
import { Loader } from "./loader.ts";
import { fillFolder } from "./modules/fs.ts";
import { nodeModule } from "./modules/index.ts";

interface Playing {
  id: number;
  game: Game;
  process: NodeJS.Process;
  collects: readonly string[];
  /** How many commands it has had, if it paused with nothing left to do. Only then can it carry on. */
  pausedAfter?: number;
  /** A read that blocks is left through the program's own code, which cannot be entered again. */
  hasBlocked?: boolean;
}

const standIns = { ...askingStandIns, ...colouringStandIns };
const builtins = new Builtins(() => playing.game, nodeModule);
const idle = new MessageChannel();
let launch: NodeLaunch;
let files: Compiled[];
let playing: Playing;
let loops = 0;
let onSettled = (): void => {};

channel.onError = crash;
for (const kind of ["error", "unhandledrejection"] as const) {
  addEventListener(kind, (event) => {
    event.preventDefault();
    const error = "reason" in event ? event.reason : event.error;
    if (error === onSettled) onSettled();
    else crash(error);
  });
}

serve({
  start() {},
  open(opened: NodeLaunch): Greeting {
    launch = opened;
    files = [];
    if (playing) playing.pausedAfter = undefined;
    for (const script of opened.scripts) {
      try {
        files.push(compile(opened.copy?.path === script.path ? opened.copy : script));
      } catch (error) {
        return { kind: "broken", output: `${script.path}:${Object(error).loc?.line ?? 1}\n${error}` };
      }
    }
    return { kind: "ready", warnings: "" };
  },
  async playTurn(request: TurnRequest): Promise<TurnReply> {
    const carriesOn = playing?.id === request.game && playing.pausedAfter === request.commands.length - 1;
    const turn = new Turn(request, carriesOn ? playing.pausedAfter : 0);
    channel.turn = turn;
    if (!carriesOn) await startGame(request, turn.receive() ?? "");
    playing.pausedAfter = undefined;
    const { game, process } = playing;
    while (!turn.isOver() && !game.ending) {
      try {
        if (!game.advance()) {
          await settle();
          process.exit(Number(process.exitCode ?? 0));
        }
      } catch (error) {
        if (error === leaving && turn.halt === "paused" && !playing.hasBlocked)
          playing.pausedAfter = request.commands.length;
        crash(error);
      }
      await settle();
    }
    if (!turn.halt) sendFiles(playing.collects);
    game.reportEnd(false);
    return turn.reply();
  },
});

/** Lets the program do all that it can without a timer or a line. */
function settle(): Promise<void> {
  return new Promise((resolve) => {
    onSettled = resolve;
    // A message may overtake the news of a rejection. Rejections keep their order, so ours comes after the program's.
    idle.port1.onmessage = () => Promise.reject(onSettled);
    idle.port2.postMessage(null);
  });
}

async function startGame({ game: id, args, files: data }: TurnRequest, playLine: string): Promise<void> {
  const request = parseRequest(playLine);
  const { call, collects, values } = request;
  const game = new Game(request);
  const isAfterSetUp = call.startsWith("+");
  const { copy, scripts } = launch;
  const entry = files[copy && !isAfterSetUp ? scripts.findIndex(({ path }) => path === copy.path) : 0] as Compiled;
  fillFolder([...data, ...scripts.flatMap(sourceMapOf)]);
  const process = enterGame(game, builtins, entry.path);
  process.argv.push(...args);
  playing = { id, game, process, collects };
  game.read = () => {
    playing.hasBlocked = true;
    return Game.prototype.read.call(game);
  };
  game.sealed = Boolean(copy) && !isAfterSetUp;
  if (copy)
    Object.assign(globalThis, {
      hiloCall: (isAfterSetUp ? laterCallerFor : callerFor)(game, call.split(",").slice(1), values),
    });
  const caught = (): void => {
    if (channel.turn.halt) leave();
    if (game.ending) throw gameOver;
  };
  const looped = (): void => void (++loops % 1024 === 0 && channel.turn.isOver() && leave());
  new Loader({ files, provide: providerFor(game, process), lack, caught, looped }, entry).run().catch(crash);
  await settle();
}

function sourceMapOf({ path, sourceMap }: Script): { path: string; bytes: string }[] {
  return sourceMap ? [{ path: `/hilo-out${PROGRAM_FOLDER}/${path}.map`, bytes: sourceMap }] : [];
}

function providerFor(game: Game, process: NodeJS.Process): (name: string, require: unknown) => object {
  const made = new Map<string, unknown>();
  return (specifier, require) => {
    const name = specifier.replace(/^node:/, "");
    if (specifier.startsWith("."))
      throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
    if (name === "process") return process;
    if (name === "console") return console;
    if (name === "module") return { createRequire: () => require };
    if (name === "timers") return { ...game.timers.globals, setImmediate, promises: builtins.load("timers/promises") };
    if (!Object.hasOwn(standIns, name)) return builtins.load(name) as object;
    if (!made.has(name)) made.set(name, standIns[name]?.(game, globalThis));
    return made.get(name) as object;
  };
}

function crash(error: unknown): void {
  if (error === gameOver || error === leaving || playing.game.ending || channel.turn.halt) return;
  const { name, text } = describeCrash(error, new Map(files.map(({ path }) => [path, `/hilo-out${path}`])));
  playing.game.printError(text);
  playing.game.ending = `error ${name}`;
}
