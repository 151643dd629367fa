// Plays each game in a clean context.
// Arguments: the package importer, each file's path and its JavaScript's, "--", and the program's own arguments.
import fs from "node:fs";
import { resolve } from "node:path";
import { Builtins } from "./builtins.ts";
import { callerFor, laterCallerFor } from "./calling.ts";
import { exitHost, hold, mark, receive, toHex } from "./channel.ts";
import { describeCrash } from "./crash.ts";
import { sendFiles } from "./files.ts";
import { Game, gameOver } from "./game.ts";
import { Loader } from "./loader.ts";
import { type Realm, Realms } from "./realm.ts";
import { parseRequest } from "./request.ts";
import { compile, type Source, Sources } from "./sources.ts";

const words = process.argv.splice(2);
const [importer = "", ...paths] = words.splice(0, words.indexOf("--"));
const compiled = new Map(
  paths.flatMap((path, at) => (at % 2 ? [] : [[resolve(path), paths[at + 1] ?? path] as const])),
);
const sources = new Sources();
const builtins = new Builtins(() => current.game);
const files = loadFiles();
const realms = new Realms(
  builtins,
  files.map(({ text }) => text),
);
mark("ready");
let current = startGame();

// The event loop is empty exactly when the program can do nothing more without a timer or a line.
process.on("beforeExit", () => {
  setImmediate(() => {});
  const { game, realm, collects } = current;
  if (game.ending) {
    sendFiles(collects);
    game.reportEnd(builtins.usedStatefulModule || fs.readdirSync(".").length > 0);
    current = startGame();
    return;
  }
  try {
    if (!game.advance()) realm.process.exit(Number(realm.process.exitCode ?? 0));
  } catch (error) {
    crash(error);
  }
});
process.on("uncaughtException", crash);
process.on("unhandledRejection", crash);

function loadFiles(): Source[] {
  try {
    return [...compiled].map(([path, javaScript]) => sources.add(path, javaScript));
  } catch (error) {
    mark(`broken ${toHex(String((error as Error).stack).replace(/^\s+at .*\n?/gm, ""))}`);
    return exitHost(0);
  }
}

function startGame(): { game: Game; realm: Realm; collects: string[] } {
  const request = parseRequest(receive());
  const { call, collects, values } = request;
  const game = new Game(request);
  if (request.ahead.length > 0) hold();
  const isAfterSetUp = call.startsWith("+");
  const [target = "", ...args] = call.split(",");
  const [index, copyName] = target.split(":");
  const file = files[Number(index) || 0] as Source;
  const copy = copyName ? compile(file.path, fs.readFileSync(importer.replace(/[^/]*$/, copyName), "utf8")) : undefined;
  sources.standIn = copy;
  const entry = isAfterSetUp && file !== files[0] ? (files[0] as Source) : (copy ?? file);
  const realm = realms.enter(game, entry.path, Boolean(copy));
  realm.process.argv.push(...words.slice(1));
  game.sealed = Boolean(copy) && !isAfterSetUp;
  if (copy) realm.context.hiloCall = (isAfterSetUp ? laterCallerFor : callerFor)(game, args, values);
  setImmediate(() => new Loader({ sources, builtins, importer }, game, realm, entry).run().catch(crash));
  return { game, realm, collects };
}

function crash(error: unknown): void {
  const { game } = current;
  if (error === gameOver || game.ending) return;
  const { name, text } = describeCrash(error, compiled);
  game.printError(text);
  game.ending = `error ${name}`;
}
