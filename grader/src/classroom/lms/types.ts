import type { LmsId, Result } from "../../core/result/types.ts";
import type { Item } from "../files/entry.ts";
import type { DraftNote } from "../notes.ts";
import type { HandIn } from "../types.ts";

/** One learning management system: how it names a download, and how it takes feedback and marks back. */
export interface Lms {
  id: LmsId;
  title: string;
  /** The items of a download that bear its names. */
  claim(items: readonly Item[]): Item[];
  read(claimed: readonly Item[], courseFile: string): HandIn[] | Promise<HandIn[]>;
  /** Its ids and addresses are the institution's own, so a roster's row that fits only by name is in doubt. */
  sharesRosterIds?: boolean;
  /** What the instructor should know of how `--due` applies to its downloads. */
  dueNote?: string;
  /** The name under which it hands an uploaded page to the student. Without it, the page goes in their folder. */
  feedbackName?(downloadName: string): string;
  gradebook?: Gradebook;
}

export interface Gradebook {
  /** Its name in the `--out` folder. */
  file: string;
  /** Checks the request before the long part of a run. Throws a `UserError` for one that cannot be met. */
  prepare(request: GradebookRequest): Promise<Exporter>;
}

export interface GradebookRequest {
  /** `--column` */
  column?: string;
  /** `--worksheet`, as an absolute path. */
  worksheet?: string;
  /** `--roster`, as an absolute path. If it is the gradebook's export, it shows what an import would replace. */
  roster?: string;
  /** What the marks will be out of, where that is known before the run. */
  maximum?: number;
}

/** Gives nothing where this run has no need of the file. */
export type Exporter = (result: Result) => Import | undefined;

export interface Import {
  text: string;
  /** By submission. */
  notes: ReadonlyMap<string, readonly DraftNote[]>;
  /** About the file as a whole. */
  warning?: string;
}
