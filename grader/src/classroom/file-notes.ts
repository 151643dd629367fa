import type { SubmittedFile } from "../core/program/submission.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import { buildName } from "../grading/submission/sources.ts";
import { findLms } from "./download.ts";
import { type Entry, topItems, unwrap } from "./files/entry.ts";
import { type DraftNote, doubt, listOf, remark, say } from "./notes.ts";

/** Tells an instructor which of a student's files were not graded, and how to choose among several programs. */
export function fileNotes(files: readonly SubmittedFile[], { sources = [], problem }: SubmissionResult): DraftNote[] {
  if (problem?.candidates) {
    const lms = findLms(topItems(unwrap(files.map(asEntry))));
    return [lms ? doubt("inner-download", say.innerDownload(lms.title)) : doubt("choose-file", say.chooseFile)];
  }
  // A program in game.txt is built as game.c, and a course reads the student's recording by itself.
  const stemOf = (path: string): string => path.replace(/\.[^./]+$/, "");
  const used = new Set([...sources.flatMap(({ path }) => [path, `${stemOf(path)}.txt`, stemOf(path)]), "typescript"]);
  const unused = files.map(({ path }) => path).filter((path) => !used.has(buildName(path)));
  return unused.length > 0 ? [remark("unused-files", say.unusedFiles(listOf(unused)))] : [];
}

function asEntry({ path, bytes }: SubmittedFile): Entry {
  return { path, kind: "file", size: bytes.length, read: async () => bytes };
}
