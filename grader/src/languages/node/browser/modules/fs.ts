// A game's own folder, in memory.
import { Readable } from "node:stream";
import { Buffer } from "buffer";
import { dirname, resolve } from "pathe";
import { PROGRAM_FOLDER } from "../../../../runtime/browser/protocol.ts";
import { lack } from "../channel.ts";

type Contents = string | Uint8Array;

const files = new Map<string, Contents>();
const folders = new Set<string>();
const pathOf = (path: unknown): string =>
  resolve(PROGRAM_FOLDER, path instanceof URL ? decodeURI(path.pathname) : String(path));

export function fillFolder(contents: readonly { path: string; bytes: Contents }[]): void {
  files.clear();
  folders.clear();
  folders.add(PROGRAM_FOLDER);
  for (const { path, bytes } of contents) {
    files.set(pathOf(path), bytes);
    folders.add(dirname(pathOf(path)));
  }
}

function missing(path: unknown): never {
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

const bytesOf = (path: unknown): Buffer => Buffer.from(files.get(pathOf(path)) ?? missing(path));

const plain = {
  readFile(path: unknown, options?: BufferEncoding | { encoding?: BufferEncoding }): Contents {
    const encoding = typeof options === "object" ? options?.encoding : options;
    return encoding ? bytesOf(path).toString(encoding) : bytesOf(path);
  },
  writeFile(path: unknown, contents: Contents, options?: { flag?: string }): void {
    if (typeof path === "number") lack("fs.writeFileSync(1, …)");
    if (!folders.has(dirname(pathOf(path)))) missing(path);
    const before = options?.flag?.startsWith("a") ? files.get(pathOf(path)) : undefined;
    files.set(pathOf(path), Buffer.concat([Buffer.from(before ?? ""), Buffer.from(contents)]));
  },
  appendFile: (path: unknown, contents: Contents): void => plain.writeFile(path, contents, { flag: "a" }),
  unlink: (path: unknown): void => void (files.delete(pathOf(path)) || missing(path)),
  mkdir: (path: unknown): void => void folders.add(pathOf(path)),
  stat(path: unknown): object {
    const isFile = !folders.has(pathOf(path));
    return { size: isFile ? bytesOf(path).length : 0, isFile: () => isFile, isDirectory: () => !isFile };
  },
  access: (path: unknown): void => void (existsSync(path) || missing(path)),
};

const existsSync = (path: unknown): boolean => files.has(pathOf(path)) || folders.has(pathOf(path));
const operations = Object.entries(plain) as [string, (...values: unknown[]) => unknown][];

export const promises = Object.fromEntries(
  operations.map(([name, run]) => [name, async (...values: unknown[]) => run(...values)]),
);

/** The probe takes these over for the standard streams. */
const byDescriptor = ["openSync", "closeSync", "readSync", "writeSync"].map((name) => [name, () => lack(`fs.${name}`)]);

export default {
  ...Object.fromEntries([...byDescriptor, ...operations.map(([name, run]) => [`${name}Sync`, run])]),
  existsSync,
  createReadStream: (path: unknown, options?: BufferEncoding) =>
    existsSync(path) ? Readable.from([plain.readFile(path, options)]) : lack("fs.createReadStream"),
  promises,
};
