import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { MachineError } from "../../core/errors.ts";
import { cacheFolder } from "./cache-folder.ts";
import { isIntact, seal } from "./cache-seal.ts";
import { scratchFolder } from "./scratch.ts";

/** What is built. Only folders that are named like this are ever dropped. */
type Kind = "tool" | "site-kit" | `${string}-${"probe" | "header"}`;
const isBuild = /^(tool|site-kit|[a-z]+-(probe|header))-[0-9a-f]{16}(-draft-\w+)?$/;
const DAY_MS = 86_400_000;
const KEPT_MS = 60 * DAY_MS;

let spareFolder: string | undefined;
const building = new Map<string, Promise<string>>();

/** A folder that `make` fills when these inputs are new, or it is damaged. Other processes see it whole or not at all. */
export function cachedBuild(kind: Kind, inputs: unknown, make: (folder: string) => Promise<void>): Promise<string> {
  const key = createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 16);
  const folder = join(cacheFolder(), `${kind}-${key}`);
  if (isIntact(folder)) {
    noteUse(folder);
    return Promise.resolve(folder);
  }
  const started = building.get(folder) ?? publishOrKeep(folder, make).finally(() => building.delete(folder));
  building.set(folder, started);
  return started;
}

const folderContents = new Map<string, string[]>();

/** The text of the files under a folder of ours, as inputs for `cachedBuild`. */
export function contentsOf(folder: string): string[] {
  const files = () =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());
  const contents = folderContents.get(folder) ?? files().map((path) => readFileSync(path, "utf8"));
  folderContents.set(folder, contents);
  return contents;
}

/** A build's date is that of its last use, to the day. */
function noteUse(folder: string): void {
  try {
    if (Date.now() - statSync(folder).mtimeMs > DAY_MS) utimesSync(folder, new Date(), new Date());
  } catch {
    // A cache that several users share may not be ours to date.
  }
}

/** The cache grows only by a new build, so that is when to look. The folder may hold other things of the user's. */
function dropUnused(): void {
  for (const name of readdirSync(cacheFolder()).filter((each) => isBuild.test(each))) {
    const folder = join(cacheFolder(), name);
    try {
      if (Date.now() - statSync(folder).mtimeMs >= KEPT_MS) drop(folder);
    } catch {
      // Another process has dropped it, or it is another user's.
    }
  }
}

/** Moves it away first, so that no other process finds half of it. */
function drop(folder: string): void {
  const leaving = `${folder.replace(/-draft-\w+$/, "")}-draft-old${process.pid}`;
  renameSync(folder, leaving);
  rmSync(leaving, { recursive: true, force: true });
}

/** Where the cache is full, or the damaged entry is another user's, a build lasts only as long as this process. */
async function publishOrKeep(folder: string, make: (folder: string) => Promise<void>): Promise<string> {
  const spare = spareFolder && join(spareFolder, basename(folder));
  if (spare && isIntact(spare)) return spare;
  try {
    await publish(folder, make);
  } catch (error) {
    if (!(error instanceof MachineError || "syscall" in Object(error))) throw error;
    spareFolder ??= scratchFolder().path;
    return publish(join(spareFolder, basename(folder)), make);
  }
  dropUnused();
  return folder;
}

async function publish(folder: string, make: (folder: string) => Promise<void>): Promise<string> {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await make(draft);
    seal(draft);
    openToAll(draft);
    if (existsSync(folder) && !isIntact(folder)) drop(folder);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another process may have been quicker.
    if (!isIntact(folder)) throw error;
  }
  return folder;
}

/** The sandbox reads a build as another user, whatever this one's umask. */
function openToAll(path: string): void {
  const stats = statSync(path);
  chmodSync(path, stats.mode & 0o100 ? 0o755 : 0o644);
  if (stats.isDirectory()) for (const name of readdirSync(path)) openToAll(join(path, name));
}
