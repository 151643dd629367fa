import { copyFileSync, existsSync, lstatSync, mkdirSync, symlinkSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { scratchFolder } from "../../runtime/native/scratch.ts";
import type { Entry } from "./entry.ts";
import { inputLimits, megabyte } from "./limits.ts";
import { isSkipped } from "./litter.ts";

export interface Commit {
  id: string;
  /** The committer's date, as an ISO instant. */
  time: string;
}

export function isClone(folder: string): boolean {
  try {
    return lstatSync(join(folder, ".git")).isDirectory();
  } catch {
    return false;
  }
}

/** The checked-out branch's own commits, newest first. A repository with none has none. */
export async function commitsOf(clone: string): Promise<Commit[]> {
  const args = ["rev-list", "--timestamp", "--first-parent", "--max-count=10000", "--ignore-missing", "HEAD", "--"];
  return [...(await git(clone, args)).toString().matchAll(/^(\d+) (\w+)$/gm)].map(([, seconds, id = ""]) => ({
    id,
    time: new Date(Number(seconds) * 1000).toISOString(),
  }));
}

export async function listCommit(clone: string, commit: string): Promise<Entry[]> {
  const listing = (await git(clone, ["ls-tree", "-r", "-l", "-z", commit])).toString();
  return listing.split("\0").flatMap((line): Entry[] => {
    const [, mode = "", id = "", size, path = ""] = /^(\d+) \w+ (\w+) +(\S+)\t(.+)$/s.exec(line) ?? [];
    if (!path || path.split("/").some(isSkipped)) return [];
    const read = (): Promise<Buffer> => git(clone, ["cat-file", "blob", id]);
    return [{ path, kind: mode.startsWith("100") ? "file" : "other", size: Number(size) || 0, read }];
  });
}

/**
 * A repository's configuration can name programs for git to run. So git is shown a repository of ours, which has the
 * clone's commits and branches, and none of its settings, hooks or attributes.
 */
async function git(clone: string, args: readonly string[]): Promise<Buffer> {
  const { path, remove } = scratchFolder();
  try {
    const theirs = (name: string): string => join(clone, ".git", name);
    if (!lstatSync(theirs("HEAD")).isFile()) throw new Error(".git/HEAD is not a file");
    copyFileSync(theirs("HEAD"), join(path, "HEAD"));
    for (const name of ["objects", "refs", "packed-refs", "shallow"]) {
      if (existsSync(theirs(name))) symlinkSync(theirs(name), join(path, name));
    }
    // Copying a folder can lose the empty ones in it.
    if (!existsSync(theirs("refs"))) mkdirSync(join(path, "refs"));
    const env = { PATH: process.env.PATH, GIT_DIR: path, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: devNull };
    const { stdout, stderr, failed, code } = await execa("git", ["--no-replace-objects", ...args], {
      cwd: path,
      env,
      extendEnv: false,
      encoding: "buffer",
      stripFinalNewline: false,
      reject: false,
      maxBuffer: inputLimits.submissionMb * megabyte,
      timeout: 60_000,
    });
    if (!failed) return Buffer.from(stdout);
    throw new Error(code === "ENOENT" ? "git is not installed" : Buffer.from(stderr).toString().split("\n")[0]);
  } finally {
    remove();
  }
}
