/** Something in a folder or a zip. Its bytes stay where they are until they are needed. */
export interface Entry {
  /** Relative, with forward slashes. */
  path: string;
  /** `other` is a link, a device or a folder that cannot be listed. It is never read. */
  kind: "file" | "folder" | "other";
  /** It is there, but this user may not look at it. */
  isClosed?: boolean;
  size: number;
  read(): Promise<Uint8Array>;
}

/** A name at the top of a listing. */
export interface Item {
  name: string;
  isFolder: boolean;
  /** What a folder holds, relative to it, or else the file itself. */
  entries: Entry[];
}

export function topItems(entries: readonly Entry[]): Item[] {
  const items = new Map<string, Item>();
  for (const entry of entries) {
    const [name = "", ...rest] = entry.path.split("/");
    const isFolder = rest.length > 0 || entry.kind === "folder";
    const item = items.get(name) ?? { name, isFolder, entries: [] };
    items.set(name, item);
    if (rest.length > 0) item.entries.push({ ...entry, path: rest.join("/") });
    else if (!isFolder) item.entries.push(entry);
  }
  return [...items.values()].sort((a, b) => compare(a.name, b.name));
}

/** The contents of a lone folder, however many times it is wrapped. */
export function unwrap(entries: readonly Entry[]): readonly Entry[] {
  const [only, another] = topItems(entries);
  return only?.isFolder && !another ? unwrap(only.entries) : entries;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isOtherArchive(path: string): boolean {
  return /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path);
}

/** An order that does not depend on the machine's language, as shards must agree on it. */
export function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
