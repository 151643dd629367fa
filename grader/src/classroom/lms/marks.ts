import { UserError } from "../../core/errors.ts";
import { isAbsent, markOf, mayBeInGroup } from "../../core/result/marks.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { figure } from "../../reports/numbers.ts";
import { groupBy } from "../group-by.ts";
import { type DraftNote, doubt, remark, say } from "../notes.ts";
import type { Identity } from "../sheets/match.ts";
import { ownerFinder } from "../sheets/owners.ts";
import type { Person } from "../sheets/people.ts";
import { numberIn, plainTitle } from "../sheets/table.ts";

/** The assignment's column of an LMS's gradebook. A `Row` is whatever stands for one student there. */
export interface Column<Row> {
  /** The import file's name. */
  file: string;
  /** The student's row or the group's rows. None, unless they are certain. */
  rowsOf(submission: SubmissionResult): Row[];
  nameOf(row: Row): string;
  /** What the gradebook holds now. Undefined where hilo has not been shown. */
  cellOf(row: Row): string | undefined;
  isLocked?(row: Row): boolean;
  isGroupWork: boolean;
  /** A mark for one member goes to the whole group. */
  passesOn?: boolean;
}

export interface Placed<Row> {
  marks: Map<Row, number>;
  /** By submission: why a mark was not placed, or what it replaces. */
  notes: Map<string, DraftNote[]>;
}

const excused = /^(ex$|excus|exempt)/;
const doubtsOfIdentity = new Set(["shared-roster-row", "matched-by-name", "repeated-name", "maybe-unmatched"]);

/** Which cells an import may change. Every LMS's file is made from this, and leaves all other cells alone. */
export function placeMarks<Row>({ submissions }: Result, column: Column<Row>): Placed<Row> {
  const { file } = column;
  const claims = submissions.map((submission) => ({ submission, rows: column.rowsOf(submission) }));
  const handedIn = claims.filter(({ submission }) => !isAbsent(submission));
  const claimants = groupBy(
    handedIn.flatMap(({ rows }) => rows),
    (row) => row,
  );
  const marks = new Map<Row, number>();

  function place(submission: SubmissionResult, rows: readonly Row[]): DraftNote[] {
    const mark = markOf(submission);
    const isNothing = isAbsent(submission) && !submission.override && !submission.score;
    if (isNothing && column.isGroupWork) {
      return mayBeInGroup(submission) ? [] : [remark("maybe-in-group", say.roster.mayBeInGroup)];
    }
    const rivals = (row: Row): number => (claimants.get(row)?.length ?? 0) - (isAbsent(submission) ? 0 : 1);
    if (rows.length === 0 || rows.some((row) => rivals(row) > 0)) {
      return [(isNothing ? remark : doubt)("import-no-row", say.imports.noRow(file))];
    }
    if (submission.notes?.some(({ kind, review }) => review && doubtsOfIdentity.has(kind))) {
      return [doubt("import-in-doubt", say.imports.inDoubt(file))];
    }
    if (isAbsent(submission) && column.isGroupWork && column.passesOn && !submission.accepted) {
      return [doubt("import-reaches-group", say.imports.reachesGroup(file))];
    }
    return rows.flatMap((row) => {
      const cell = column.cellOf(row);
      if (isNothing && cell === undefined) return remark("import-unseen", say.imports.unseen(file));
      if (isNothing && cell) return remark("import-keeps", say.imports.keeps(cell, file));
      if (column.isLocked?.(row)) return doubt("import-locked", say.imports.locked(column.nameOf(row)));
      if (cell && excused.test(plainTitle(cell))) {
        const isStuck = submission.student?.group !== undefined && rows.length === 1 && column.passesOn;
        const stuck = isStuck ? [doubt("import-excused-uploader", say.imports.excusedUploader)] : [];
        return [doubt("import-excused", say.imports.excused(column.nameOf(row), file)), ...stuck];
      }
      if (mark === null) return [];
      marks.set(row, mark);
      const isChange = cell && numberIn(cell) !== Number(figure(mark));
      return isChange ? remark("import-replaces", say.imports.replaces(file, cell)) : [];
    });
  }

  return { marks, notes: new Map(claims.map(({ submission, rows }) => [submission.id, place(submission, rows)])) };
}

/** Marks out of another figure would be misread, or would change what the assignment is worth. */
export function checkMaximum({ name, maximum }: { name: string; maximum?: number }, outOf: number | undefined): void {
  if (maximum === undefined || outOf === undefined || maximum === outOf) return;
  throw new UserError(`${name} is out of ${maximum}, but the marks are out of ${outOf}; pass --out-of ${maximum}.`);
}

export function maximumOfResult({ outOf, submissions }: Result): number | undefined {
  return outOf ?? submissions[0]?.maxScore;
}

export function hasGroups({ submissions }: Result): boolean {
  return submissions.some(({ student }) => student?.group !== undefined);
}

/** `rowsOf` for a sheet that lists the class. */
export function peopleFinder(people: readonly Person[], { submissions }: Result): Column<Person>["rowsOf"] {
  const find = ownerFinder(
    people,
    submissions.filter((one) => !isAbsent(one)),
  );
  const certain = (identity: Identity): Person[] => {
    const { people: found, group } = find(identity);
    return group !== undefined || found.length === 1 ? found : [];
  };
  return (submission) => {
    const { group, members = [] } = submission.student ?? {};
    if (group === undefined) return certain(submission);
    const listed = find(submission);
    return listed.group !== undefined ? listed.people : members.flatMap((one) => certain({ id: one.id, student: one }));
  };
}
