import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "./cache-folder.ts";

const kinds = ["tool", "c-probe", "cpp-header", "node-probe", "python-probe"] as const;
const DAY_MS = 86_400_000;
const KEPT_MS = 60 * DAY_MS;

const building = new Map<string, Promise<string>>();

/** A folder that `make` fills the first time that these inputs are seen. Other processes see it whole or not at all. */
export function cachedBuild(
  kind: (typeof kinds)[number],
  inputs: unknown,
  make: (folder: string) => Promise<void>,
): Promise<string> {
  const key = createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 16);
  const folder = join(cacheFolder(), `${kind}-${key}`);
  if (noteUse(folder)) return Promise.resolve(folder);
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

/** Says whether the build is there. Its date is that of its last use, to the day. */
function noteUse(folder: string): boolean {
  const stats = statSync(folder, { throwIfNoEntry: false });
  try {
    if (stats && Date.now() - stats.mtimeMs > DAY_MS) utimesSync(folder, new Date(), new Date());
  } catch {
    // A cache that several users share may not be ours to date.
  }
  return stats !== undefined;
}

/** The cache grows only by a new build, so that is when to look. The folder may hold other things of the user's. */
function dropUnused(): void {
  const isBuild = new RegExp(`^(${kinds.join("|")})-[0-9a-f]{16}(-draft-\\w+)?$`);
  for (const name of readdirSync(cacheFolder()).filter((each) => isBuild.test(each))) {
    const folder = join(cacheFolder(), name);
    try {
      if (Date.now() - statSync(folder).mtimeMs < KEPT_MS) continue;
      // Moved away first, so that no other process finds half of it.
      const leaving = `${folder.replace(/-draft-\w+$/, "")}-draft-old${process.pid}`;
      renameSync(folder, leaving);
      rmSync(leaving, { recursive: true, force: true });
    } catch {
      // Another process has dropped it, or it is another user's.
    }
  }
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
  dropUnused();
  return folder;
}

/** The sandbox reads a build as another user, whatever this one's umask. */
function openToAll(path: string): void {
  const stats = statSync(path);
  chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (stats.isDirectory()) for (const name of readdirSync(path)) openToAll(join(path, name));
}
