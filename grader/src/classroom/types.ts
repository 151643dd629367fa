import type { SubmittedFile } from "../core/program/submission.ts";
import type { Student } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import type { Entry } from "./files/entry.ts";
import type { DraftNote } from "./notes.ts";

/** The students of a class, before any of their files are read. */
export interface Download {
  lms?: Student["lms"];
  handIns: HandIn[];
  unassigned: { file: string; reason: Text }[];
}

/** All that one student handed in. */
export interface HandIn {
  id: string;
  student?: Student;
  /** Oldest first. None for a student who is only on the roster. */
  attempts: Attempt[];
  notes: DraftNote[];
}

export interface Attempt {
  entries: readonly Entry[];
  /** Its file or folder name in an LMS download. */
  downloadName?: string;
  /** ISO 8601, with a zone only if the download gives one. */
  time?: string;
  /** The download gives a time, in words that hilo does not read. */
  hasUnreadTime?: boolean;
  /** The time is a commit's, which the student's own machine sets. */
  isDatedByStudent?: boolean;
  /** The commit that holds it, unless it is a clone's files as they stand. */
  commit?: string;
  /** The path of the page that holds what was typed into the LMS. */
  typedPage?: string;
  /** The LMS's own mark. */
  late?: boolean;
  /** The download mentions it, but does not hold its files. */
  withheld?: boolean;
  /** Undoes what the LMS did to the files' names, where that takes their contents to decide. */
  restoreNames?(files: readonly SubmittedFile[]): SubmittedFile[];
}

/** Tells the instructor something beside the result. */
export type Warn = (sentence: string) => void;
