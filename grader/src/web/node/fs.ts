// A course is read with `node:fs`, by hilo and by its author's code alike. On the page its files are in memory.
import { Buffer } from "buffer";
import { resolve } from "pathe";

const files = new Map<string, Uint8Array>();

export function mount(encoded: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(encoded)) files.set(`/${path}`, Buffer.from(text, "base64"));
}

const pathOf = (path: string | URL): string => resolve("/", path instanceof URL ? decodeURI(path.pathname) : path);

function pathsUnder(folder: string | URL): string[] {
  const start = pathOf(folder).replace(/\/?$/, "/");
  return [...files.keys()].filter((path) => path.startsWith(start)).map((path) => path.slice(start.length));
}

function missing(path: string | URL): never {
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
}

export const existsSync = (path: string | URL): boolean => files.has(pathOf(path)) || pathsUnder(path).length > 0;
export const realpathSync = pathOf;

export function readFileSync(
  path: string | URL,
  options?: BufferEncoding | { encoding?: BufferEncoding },
): Uint8Array | string {
  const bytes = Buffer.from(files.get(pathOf(path)) ?? missing(path));
  const encoding = typeof options === "object" ? options.encoding : options;
  return encoding ? bytes.toString(encoding) : bytes;
}

export function readdirSync(folder: string | URL, options?: { recursive?: boolean }): string[] {
  return [...new Set(pathsUnder(folder).map((path) => (options?.recursive ? path : path.replace(/\/.*/, ""))))].sort();
}

export function statSync(path: string | URL, options?: { throwIfNoEntry?: boolean }): object | undefined {
  if (!existsSync(path)) return options?.throwIfNoEntry === false ? undefined : missing(path);
  const bytes = files.get(pathOf(path));
  return { size: bytes?.length ?? 0, isFile: () => Boolean(bytes), isDirectory: () => !bytes };
}
