import type { SubmittedFile } from "../core/program/submission.ts";
import type { Note, Result, Student } from "../core/result/types.ts";
import type { Entry } from "./files/entry.ts";

/** The students of a class, before any of their files are read. */
export interface Download {
  lms?: Student["lms"];
  handIns: HandIn[];
  unassigned: NonNullable<Result["unassigned"]>;
}

/** All that one student handed in. */
export interface HandIn {
  id: string;
  student?: Student;
  /** Oldest first. None for a student who is only on the roster. */
  attempts: Attempt[];
  notes: Note[];
}

export interface Attempt {
  entries: readonly Entry[];
  /** Its file or folder name in an LMS download. */
  downloadName?: string;
  /** ISO 8601, with a zone only if the download gives one. */
  time?: string;
  /** The LMS's own mark. */
  late?: boolean;
  /** The download mentions it, but does not hold its files. */
  withheld?: boolean;
  /** Undoes what the LMS did to the files' names, where that takes their contents to decide. */
  restoreNames?(files: readonly SubmittedFile[]): SubmittedFile[];
}

/** Tells the instructor something beside the result. */
export type Warn = (sentence: string) => void;
