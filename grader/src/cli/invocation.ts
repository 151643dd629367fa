import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, sep } from "node:path";
import { commandLine } from "../core/text/command-line.ts";
import type { CliContext } from "../grading/context.ts";

/** Where the user typed the command, and how they can start hilo again from there. */
export function invocationOf(root: string, env: NodeJS.ProcessEnv): Pick<CliContext, "cwd" | "launcher"> {
  // pnpm runs our own scripts from the package's folder. Someone else's script keeps the folder that it chose.
  const isOurScript = env.npm_lifecycle_script?.startsWith("node bin/hilo.js") ?? false;
  const cwd = (isOurScript && env.INIT_CWD) || process.cwd();
  const pnpm = isOurScript && isWithin(root, cwd) ? pnpmCommand(env) : undefined;
  return { cwd, launcher: pnpm ?? (!isOurScript && isOnPath(env) ? "hilo" : nodeCommand(root, cwd)) };
}

/** Someone who came through npx may have no `pnpm` to type. */
function pnpmCommand({ npm_execpath = "", npm_config_user_agent = "" }: NodeJS.ProcessEnv): string | undefined {
  const version = /^pnpm\/(\S+)/.exec(npm_config_user_agent)?.[1];
  if (version === undefined) return undefined;
  return npm_execpath.includes("_npx") ? `npx --yes pnpm@${version}` : "pnpm";
}

/** npx and package scripts add node_modules/.bin to the PATH for one command only. */
function isOnPath({ PATH = "", npm_command }: NodeJS.ProcessEnv): boolean {
  const isLent = (folder: string): boolean => npm_command !== undefined && folder.endsWith(`node_modules${sep}.bin`);
  return PATH.split(delimiter).some((folder) => folder && !isLent(folder) && existsSync(join(folder, "hilo")));
}

function nodeCommand(root: string, cwd: string): string {
  const script = join(root, "bin/hilo.js");
  return commandLine(["node", (isWithin(cwd, script) ? relative(cwd, script) : script).replaceAll(sep, "/")]);
}

function isWithin(folder: string, path: string): boolean {
  const near = relative(folder, path);
  return !isAbsolute(near) && near.split(sep)[0] !== "..";
}
