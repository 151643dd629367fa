import type { Note, Result, SubmissionResult } from "../../core/result/types.ts";
import { everyLms } from "../lms/index.ts";
import type { Exporter, GradebookRequest } from "../lms/types.ts";
import { inLocale } from "../notes.ts";
import { closed } from "../overrides/apply.ts";

export type Exporters = readonly { file: string; exporter: Exporter }[];

export interface Exported {
  /** With notes on what the files leave out or replace. */
  result: Result;
  /** Each import file's text, by name. */
  files: Map<string, string>;
  warnings: string[];
}

/** Reads and checks the LMS's sheets, before the long part of a run. */
export function prepareExporters(request: GradebookRequest): Promise<Exporters> {
  const gradebooks = everyLms.flatMap(({ gradebook }) => gradebook ?? []);
  return Promise.all(gradebooks.map(async ({ file, prepare }) => ({ file, exporter: await prepare(request) })));
}

/** The files for the LMS's import. A result that has been exported before loses its old notes. */
export function exported(given: Result, exporters: Exporters): Exported {
  const isOld = ({ kind }: Note): boolean => kind.startsWith("import-");
  const cleared = given.submissions.map((one) => ({ ...one, notes: one.notes?.filter((note) => !isOld(note)) }));
  const imports = exporters.flatMap(({ file, exporter }) => {
    const made = exporter({ ...given, submissions: cleared });
    return made ? { file, ...made } : [];
  });
  const noted = (submission: SubmissionResult): SubmissionResult => {
    const added = imports
      .flatMap(({ notes }) => notes.get(submission.id) ?? [])
      .map((note) => inLocale(note, given.locale));
    const distinct = [
      ...new Map(added.map((note) => [note.message, submission.accepted ? closed(note) : note])).values(),
    ];
    const notes = [...(submission.notes ?? []), ...distinct];
    return { ...submission, notes: notes.length > 0 ? notes : undefined };
  };
  return {
    result: { ...given, submissions: cleared.map(noted) },
    files: new Map(imports.map(({ file, text }) => [file, text])),
    warnings: imports.flatMap(({ warning }) => warning ?? []),
  };
}
