import { MissingTool } from "../../core/errors.ts";
import { askTool, findOnPath, installationOf, type Tool } from "../../runtime/native/tools.ts";
import { say } from "../messages.ts";
import { type Dialect, flagsFor } from "./dialect.ts";

export interface Compiler extends Tool {
  isClang: boolean;
  major: number;
  flags: readonly string[];
}

const found = new Map<string, Promise<Compiler>>();

export function findCompiler(dialect: Dialect): Promise<Compiler> {
  const chosen = process.env[dialect.variable]?.trim() ?? "";
  const key = [dialect.name, dialect.standard, dialect.macros, chosen, process.env.PATH].join("\0");
  const compiler = found.get(key) ?? describeCompiler(dialect, chosen);
  found.set(key, compiler);
  return compiler;
}

async function describeCompiler(dialect: Dialect, chosen: string): Promise<Compiler> {
  if (process.platform === "win32") throw new MissingTool(say.needsWsl(dialect.name));
  const [command = "", ...args] = findOnPath(chosen) ? [chosen] : chosen.split(/\s+/);
  const path = (command ? [command] : dialect.commands).map(findOnPath).find(Boolean);
  const macros = path && (await askTool(path, [...args, "-dM", "-E", "-x", "c", "-"]));
  if (!path || !macros) throw new MissingTool(say.noCompiler(dialect.name, command || dialect.commands[0]));
  const macro = (name: string) => new RegExp(`^#define ${name} "?([^"\n]*)`, "m").exec(macros)?.[1];
  const isClang = macro("__clang_major__") !== undefined;
  const major = Number(macro("__clang_major__") ?? macro("__GNUC__"));
  const version = `${isClang ? "" : "gcc "}${macro("__VERSION__")}`;
  return { path, args, version, reads: installationOf(path), isClang, major, flags: flagsFor(dialect, isClang, major) };
}
