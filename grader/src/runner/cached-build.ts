import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "./cache-folder.ts";

const building = new Map<string, Promise<string>>();

/** A folder that `make` fills the first time that these inputs are seen. Other processes see it whole or not at all. */
export function cachedBuild(name: string, inputs: unknown, make: (folder: string) => Promise<void>): Promise<string> {
  const key = createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 16);
  const folder = join(cacheFolder(), `${name}-${key}`);
  if (existsSync(folder)) return Promise.resolve(folder);
  const started = building.get(folder) ?? publish(folder, make).finally(() => building.delete(folder));
  building.set(folder, started);
  return started;
}

const folderContents = new Map<string, string[]>();

/** The text of the files directly in a folder of ours, as inputs for `cachedBuild`. */
export function contentsOf(folder: string): string[] {
  const files = () => readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const contents = folderContents.get(folder) ?? files().map(({ name }) => readFileSync(join(folder, name), "utf8"));
  folderContents.set(folder, contents);
  return contents;
}

async function publish(folder: string, make: (folder: string) => Promise<void>): Promise<string> {
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await make(draft);
    openToAll(draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** The sandbox reads a build as another user, whatever this one's umask. */
function openToAll(path: string): void {
  const stats = statSync(path);
  chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (stats.isDirectory()) for (const name of readdirSync(path)) openToAll(join(path, name));
}
