import { readFileSync } from "node:fs";
import { join } from "node:path";
import { studentCommands } from "../../cli/student-commands.ts";

const name = "hilo-handout";
export const packageManager = "pnpm@12.30.1";

/** A handout's package.json: the student's commands, and the dependencies that the bundle leaves out. */
export function handoutManifest(root: string): Record<string, unknown> {
  const { version, license, engines, dependencies } = readManifest(root);
  const commands = [...studentCommands.map(({ usage }) => usage.split(" ")[0]), "grade"];
  const scripts = Object.fromEntries(commands.map((command) => [command, `node bin/hilo.js ${command}`]));
  return { name, version, private: true, license, type: "module", packageManager, engines, scripts, dependencies };
}

export function isHandout(root: string): boolean {
  return readManifest(root).name === name;
}

function readManifest(root: string): Record<string, unknown> {
  return JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
}
