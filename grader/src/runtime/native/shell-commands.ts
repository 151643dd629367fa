import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { SourceFile } from "../../core/result/types.ts";
import type { Launch } from "./host.ts";

/** What games start to pause or to decorate the screen, on any system. None of them has anything to do here. */
const idle = [
  "pause",
  "sleep",
  "timeout",
  "ping",
  "cls",
  "clear",
  "reset",
  "tput",
  "stty",
  "color",
  "title",
  "chcp",
  "cmd",
];
const scripts: Readonly<Record<string, string>> = {
  ...Object.fromEntries(idle.map((name) => [name, ""])),
  whoami: 'echo "$USER"',
};

/** Puts our own copies of those commands first on the path of a program that may start any. It must read `folder`. */
export function withShellCommands(launch: Launch, folder: string, files: readonly SourceFile[]): Launch {
  if (!files.some(({ text }) => /\b(system|_?popen|subprocess|child_process)\b/.test(text))) return launch;
  const commands = join(folder, "hilo-commands");
  mkdirSync(commands);
  chmodSync(commands, 0o755);
  for (const [name, line] of Object.entries(scripts)) {
    writeFileSync(join(commands, name), `#!/bin/sh\n${line}\n`);
    chmodSync(join(commands, name), 0o755);
  }
  return { ...launch, env: { ...launch.env, PATH: [commands, process.env.PATH ?? "/usr/bin:/bin"].join(delimiter) } };
}
