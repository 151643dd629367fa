import type { SubmittedFile } from "../core/program/submission.ts";
import type { Note, SubmissionResult } from "../core/result/types.ts";
import { buildName } from "../grading/submission/sources.ts";
import { findLms } from "./download.ts";
import { type Entry, topItems, unwrap } from "./files/entry.ts";
import { someOf } from "./some-of.ts";

/** Tells an instructor which of a student's files were not graded, and how to choose among several programs. */
export function fileNotes(files: readonly SubmittedFile[], { sources = [], problem }: SubmissionResult): Note[] {
  if (problem?.candidates) {
    const lms = findLms(topItems(unwrap(files.map(asEntry))));
    if (lms) {
      const message = `It looks like a whole ${lms.title} download, not one student's work. Grade it by itself.`;
      return [{ kind: "inner-download", message, review: true }];
    }
    const message =
      'To choose one, add a row to your --overrides file with "file" as its check and the name as its points.';
    return [{ kind: "choose-file", message, review: true }];
  }
  // A program in game.txt is built as game.c, and a course reads the student's recording by itself.
  const stemOf = (path: string): string => path.replace(/\.[^./]+$/, "");
  const used = new Set([...sources.flatMap(({ path }) => [path, `${stemOf(path)}.txt`, stemOf(path)]), "typescript"]);
  const unused = files.map(({ path }) => path).filter((path) => !used.has(buildName(path)));
  return unused.length > 0 ? [{ kind: "unused-files", message: `Handed in, but not graded: ${someOf(unused)}.` }] : [];
}

function asEntry({ path, bytes }: SubmittedFile): Entry {
  return { path, kind: "file", size: bytes.length, read: async () => bytes };
}
