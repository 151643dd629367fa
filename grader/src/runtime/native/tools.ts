import { accessSync, constants, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { ExecaError, execa } from "execa";
import { cachedBuild } from "./cached-build.ts";

export interface Tool {
  path: string;
  /** Arguments that came with it, as in `CC="gcc -m64"`. */
  args: readonly string[];
  version: string;
  /** The folders that it is installed in, for the sandbox. */
  reads: readonly string[];
}

export function findOnPath(name: string): string | undefined {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = name.includes("/") ? ["."] : (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name + suffix)).find(isExecutable);
}

/** The folder above a tool's `bin`, where its libraries and headers are too. */
export function installationOf(path: string): string[] {
  const prefixes = [path, realpathSync(path)].map((each) =>
    /\/bin$/.test(dirname(each)) ? resolve(each, "../..") : each,
  );
  // A tool in ~/bin must not open the whole home folder to a student's program.
  return [...new Set(prefixes.map((prefix) => (prefix === process.env.HOME || prefix === "/" ? path : prefix)))];
}

/**
 * What a tool says about itself, asked once for each copy of it. Undefined if it does not run.
 * It runs in the user's own environment, since version managers' shims need that.
 */
export async function askTool(
  path: string,
  args: readonly string[],
  alsoDependsOn?: unknown,
): Promise<string | undefined> {
  const { mtimeMs, size } = statSync(path);
  try {
    const folder = await cachedBuild("tool", [path, args, mtimeMs, size, alsoDependsOn], async (draft) => {
      const { stdout } = await execa(path, args, { stdin: "ignore", timeout: 60_000, env: { LC_ALL: "C" } });
      writeFileSync(join(draft, "answer"), stdout);
    });
    return readFileSync(join(folder, "answer"), "utf8");
  } catch (error) {
    if (!(error instanceof ExecaError)) throw error;
    return undefined;
  }
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
