import { Directory, Fd, File, type Inode, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";

type Reader = (size: number) => Uint8Array;

/** A descriptor whose reads and writes are calls. */
export class Stream extends Fd {
  constructor(private readonly ends: { read?: Reader; write?: (data: Uint8Array) => void }) {
    super();
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_READ | wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    return { ret: 0, data: this.ends.read?.(size) ?? new Uint8Array() };
  }

  override fd_write(data: Uint8Array): { ret: number; nwritten: number } {
    this.ends.write?.(data);
    return { ret: 0, nwritten: data.length };
  }
}

/** Like a pipe that nobody may wait for, it drops what it has no room for. */
const PIPE_BYTES = 65_536;

export class Pipe {
  #bytes: number[] = [];
  readonly read: Reader = (size) => Uint8Array.from(this.#bytes.splice(0, size));
  readonly write = (data: Uint8Array): void => {
    for (const byte of data.subarray(0, PIPE_BYTES - this.#bytes.length)) this.#bytes.push(byte);
  };
}

/** A game's own folder, with copies of these files in it. */
export function folderOf(files: readonly { path: string; bytes: Uint8Array }[]): PreopenDirectory {
  const root = new Map<string, Inode>();
  for (const { path, bytes } of files) {
    const names = path.split("/");
    const last = names.pop() as string;
    let folder = root;
    for (const name of names) {
      if (!folder.has(name)) folder.set(name, new Directory([]));
      folder = (folder.get(name) as Directory).contents;
    }
    folder.set(last, new File(bytes.slice()));
  }
  return new PreopenDirectory("/", root);
}
