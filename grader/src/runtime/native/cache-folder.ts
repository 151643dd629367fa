import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { scratchFolder } from "./scratch.ts";

let folder: string | undefined;

/** Where built probes and finished results are kept. With no writable home, they last only as long as this process. */
export function cacheFolder(): string {
  if (folder) return folder;
  folder = process.env.HILO_CACHE_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "hilo");
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    folder = scratchFolder().path;
  }
  return folder;
}
