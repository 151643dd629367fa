import { posix } from "node:path";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { importedNames } from "../files/imported.ts";
import { groupBy } from "../group-by.ts";
import { type DraftNote, remark, say } from "../notes.ts";
import type { Attempt, HandIn } from "../types.ts";
import { type Upload, uploadsAmong } from "./canvas-names.ts";
import type { Lms } from "./types.ts";

/** What Canvas adds before the extensions of a name that the student has used before: 1 to 7, and then a UUID. */
const repeatMark = /-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=(?:\.[a-z\d]+)*$)/i;

export const canvas: Lms = {
  id: "canvas",
  title: "Canvas",
  dueNote: "A Canvas download has no times, so its own late marks are used.",
  feedbackName: (name) => `${name}.feedback.html`,
  gradebook: {
    file: "canvas.csv",
    prepare: async (request) => (await import("./canvas-gradebook.ts")).prepareImport(request),
  },
  claim(items) {
    const uploads = uploadsAmong(items);
    return couldCanvasWrite(uploads) ? uploads.map(({ item }) => item) : [];
  },
  read: (items, courseFile) =>
    [...groupBy(uploadsAmong(items), ({ id }) => id)].map(([id, uploads]): HandIn => {
      const notes: DraftNote[] = [];
      // One download has one attempt for each student. Two downloads poured into one folder can have more.
      const attempts = [uploads.filter(({ late }) => !late), uploads.filter(({ late }) => late)]
        .filter((some) => some.length > 0)
        .map((some) => attemptOf(some, courseFile, notes));
      return { id, student: { lms: "canvas", lmsId: uploads[0].userId }, attempts, notes };
    }),
};

/** Rules out names that only have the shape, such as hw_1_2_ann.c beside hw_1_2_ben.c, or ann_2026_10_game.c. */
function couldCanvasWrite(uploads: readonly Upload[]): boolean {
  if (uploads.length < 2) return true;
  const count = (key: (upload: Upload) => unknown): number => new Set(uploads.map(key)).size;
  const students = count(({ id }) => id);
  if (students > 1) return count(({ id, userId = id }) => userId) > 1;
  return count(({ attachment }) => attachment) > 1 && count(({ late, file }) => `${late} ${file}`) === uploads.length;
}

function attemptOf(uploads: readonly Upload[], courseFile: string, notes: DraftNote[]): Attempt {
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
      notes.push(remark("resubmitted", say.uploadedLast(newest.file, older.map(({ file }) => file).join(", "))));
    }
    return newest.item.entries.map((entry) => ({ ...entry, path }));
  });
  const typedPage = uploads.find(({ attachment, file }) => attachment === 0 && /^text/i.test(file))?.file;
  return { entries, downloadName: newestFirst[0]?.item.name, late: newestFirst[0]?.late, typedPage, restoreNames };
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
