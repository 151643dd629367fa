import type { LanguageId, SourceFile } from "../result/types.ts";

export interface SubmittedFile {
  /** Relative to the submission, with forward slashes. */
  path: string;
  bytes: Uint8Array;
}

/** One student's files, wherever they came from. */
export interface Submission {
  id: string;
  files: readonly SubmittedFile[];
  /** The `path` of the file to grade, when the instructor has chosen one. */
  chosenFile?: string;
  /** Where the user can find it, as replay commands should spell it. Left out for the student's own work folder. */
  location?: string;
}

/** The part of a submission that makes up one program. */
export interface ProgramSource {
  language: LanguageId;
  /** Entry point first. */
  files: readonly [SourceFile, ...SourceFile[]];
  /** Other files of the submission that the code names, such as a table of high scores. */
  data?: readonly SubmittedFile[];
  /** The paths of those `files` that are the instructor's. */
  provided?: readonly string[];
  /** Checks give it files or read its files back, so a script must find them beside itself too. */
  worksOnFiles?: boolean;
}

/** The files that the student wrote. */
export const ownFiles = ({ files, provided = [] }: ProgramSource): SourceFile[] =>
  files.filter(({ path }) => !provided.includes(path));
