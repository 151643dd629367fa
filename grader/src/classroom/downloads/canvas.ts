import { posix } from "node:path";
import type { Note } from "../../result/types.ts";
import type { SubmittedFile } from "../../submission/types.ts";
import type { Item } from "../files/entry.ts";
import { importedNames } from "../files/imported.ts";
import { groupBy } from "../group-by.ts";
import type { Attempt, HandIn } from "../types.ts";
import type { Layout } from "./layout.ts";

interface Upload {
  item: Item;
  id: string;
  userId?: string;
  late: boolean;
  /** Canvas numbers files as they arrive, so a higher number is a later upload. */
  attachment: number;
  file: string;
}

const ending = String.raw`(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const anonymous = new RegExp(`^(?<late>late_)?anon_(?<code>[a-z0-9]+)_${ending}`, "is");
const named = new RegExp(String.raw`^(?<name>.*?)_(?<late>late_)?(?<userId>\d+)_${ending}`, "is");
/** What Canvas adds before the extensions of a name that the student has used before: 1 to 7, and then a UUID. */
const repeatMark = /-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=(?:\.[a-z\d]+)*$)/i;

export const canvas: Layout = {
  lms: "canvas",
  title: "Canvas",
  claim(items) {
    const uploads = items.flatMap(parse);
    // hw_1_2_ann.c and hw_1_2_ben.c are two students, not one attachment twice.
    const distinct = new Set(uploads.map(({ id, attachment }) => `${id}_${attachment}`));
    return uploads.length > 1 && distinct.size === 1 ? [] : uploads.map(({ item }) => item);
  },
  read: (items, courseFile) =>
    [...groupBy(items.flatMap(parse), ({ id }) => id)].map(([id, uploads]): HandIn => {
      const notes: Note[] = [];
      // One download has one attempt for each student. Two downloads poured into one folder can have more.
      const attempts = [uploads.filter(({ late }) => !late), uploads.filter(({ late }) => late)]
        .filter((some) => some.length > 0)
        .map((some) => attemptOf(some, courseFile, notes));
      return { id, student: { lms: "canvas", lmsId: uploads[0].userId }, attempts, notes };
    }),
};

function parse(item: Item): Upload[] {
  const found = item.isFolder ? undefined : (anonymous.exec(item.name) ?? named.exec(item.name))?.groups;
  if (!found) return [];
  const { name, code, userId, late, attachment = 0, file, page = "" } = found;
  const id = code ? `anon_${code}` : `${name}_${userId}`;
  return [{ item, id, userId, late: late !== undefined, attachment: Number(attachment), file: file ?? page }];
}

function attemptOf(uploads: readonly Upload[], courseFile: string, notes: Note[]): Attempt {
  const names = new Set(uploads.map(({ file }) => file));
  // phase-1.c and phase-2.c are two files. game-1.c is game.c again.
  const firstName = ({ file }: Upload): string => {
    const plain = file.replace(repeatMark, "");
    const [stem] = plain.toLowerCase().split(".");
    return names.has(plain) || stem === courseFile.toLowerCase() || plain === "typescript" ? plain : file;
  };
  const newestFirst = uploads.toSorted((a, b) => b.attachment - a.attachment);
  const entries = [...groupBy(newestFirst, firstName)].flatMap(([path, [newest, ...older]]) => {
    if (older.length > 0) {
      const message = `${newest.file} was uploaded last and counts, not ${older.map(({ file }) => file).join(", ")}.`;
      notes.push({ kind: "resubmitted", message });
    }
    return newest.item.entries.map((entry) => ({ ...entry, path }));
  });
  return { entries, downloadName: newestFirst[0]?.item.name, late: newestFirst[0]?.late, restoreNames };
}

/** helper-1.h is helper.h again if another file includes or imports it by that name. */
function restoreNames(files: readonly SubmittedFile[]): SubmittedFile[] {
  if (!files.some(({ path }) => repeatMark.test(path))) return [...files];
  const taken = new Set(files.map(({ path }) => path));
  const imported = new Set(files.flatMap(({ bytes }) => [...importedNames(bytes)]));
  const isImported = (path: string): boolean => imported.has(posix.parse(path).name);
  return files.map((file) => {
    const plain = file.path.replace(repeatMark, "");
    if (taken.has(plain) || isImported(file.path) || !isImported(plain)) return file;
    taken.add(plain);
    return { ...file, path: plain };
  });
}
