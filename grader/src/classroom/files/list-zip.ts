import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { UserError } from "../../core/errors.ts";
import { messageOf } from "../message-of.ts";
import { say, zipRefusal } from "../notes.ts";
import type { Entry } from "./entry.ts";
import { inputLimits, megabyte } from "./limits.ts";
import { isSkipped } from "./litter.ts";

export interface Archive {
  entries: Entry[];
  close(): void;
}

const utf8Flag = 0x800;
const fileTypeMask = 0o170000;
const linkType = 0o120000;

/** Lists a zip, given as a path or as bytes. Nothing is ever unpacked to disk. */
export async function listZip(source: string | Uint8Array, name: string): Promise<Archive> {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await (typeof source === "string"
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), options));
    return { entries: await entriesOf(zip), close: zip.close.bind(zip) };
  } catch (error) {
    zip?.close();
    const reason = error instanceof UserError ? error.text : say.zips.damaged(messageOf(error));
    throw new UserError(zipRefusal(name, reason));
  }
}

async function entriesOf(zip: yauzl.ZipFile): Promise<Entry[]> {
  if (zip.entryCount > inputLimits.entries) throw new UserError(say.zips.tooMany(inputLimits.entries));
  const entries: Entry[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 names without saying so.
    const flags = isUtf8(entry.fileNameRaw) ? utf8Flag : entry.generalPurposeBitFlag;
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    // Dropbox lists the top folder itself.
    if (name === "/") continue;
    if (yauzl.validateFileName(name)) throw new UserError(say.zips.leadsOutside(name));
    const parts = name.split("/").filter((part) => part !== "" && part !== ".");
    const path = parts.join("/");
    const read = (): Promise<Uint8Array> => readEntry(zip, entry);
    // A student who handed in nothing but litter still has a folder.
    const clean = parts.findIndex(isSkipped);
    if (clean > 0) entries.push({ path: parts.slice(0, clean).join("/"), kind: "folder", size: 0, read });
    if (path === "" || clean >= 0) continue;
    if (((entry.externalFileAttributes >>> 16) & fileTypeMask) === linkType) throw new UserError(say.zips.link(path));
    if (entry.isEncrypted()) throw new UserError(say.zips.password);
    if (parts.length > inputLimits.folderDepth) {
      throw new UserError(say.zips.deepFolders(inputLimits.folderDepth));
    }
    unpacked += entry.uncompressedSize;
    if (unpacked > inputLimits.unpackedMb * megabyte) {
      throw new UserError(say.zips.tooMuch(inputLimits.unpackedMb));
    }
    const kind = name.endsWith("/") ? "folder" : "file";
    entries.push({ path, kind, size: entry.uncompressedSize, read });
  }
  return entries;
}

/** yauzl holds an entry to its stated size, but leaves the checksum to us. */
async function readEntry(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Uint8Array> {
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("its checksum is wrong");
  return bytes;
}
