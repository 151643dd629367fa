import type { GradeOptions } from "../../core/course/grade-options.ts";
import { checksOf } from "../../core/course/mark.ts";
import { suggest } from "../../core/text/nearest.ts";
import { groupBy } from "../group-by.ts";
import type { Warn } from "../types.ts";
import { fold, type Identity, withoutExtension } from "./match.ts";
import { cellOf, columnOf, numberIn, type Row, readTable, rowError, type Table } from "./table.ts";

export type Override = { line: number; student: string; reason: string; stale?: boolean } & Ruling;
type Ruling = { check: string; points: number } | { total: number } | { file: string };
type Marking = Pick<GradeOptions, "course" | "phases" | "points">;

const titles = {
  student: /^(student(id|name)?|id|submission)$/,
  check: /^check(id)?$/,
  points: /^(points?|score|marks?)$/,
  reason: /^(reason|comment|note)s?$/,
  file: /^file(name|tograde)?$/,
};

/** Reads and checks the instructor's decisions. `student` comes back as a submission's id. */
export function readOverrides(path: string, students: readonly Identity[], marking: Marking, warn: Warn): Override[] {
  const has = (row: Row, title: RegExp): boolean => columnOf(row.cells, title) >= 0;
  const table = readTable(path, {
    isHeader: (row) =>
      has(row, titles.student) && (has(row, titles.file) || (has(row, titles.check) && has(row, titles.points))),
    needs: 'the header row "student,check,points,reason"',
  });
  const findStudent = studentFinder(table, students);
  const graded = new Set(marking.phases.flatMap((phase) => checksOf(phase, marking).map(({ id }) => id)));
  const overrides = table.rows.flatMap((row) => {
    const cell = (name: keyof typeof titles): string => cellOf(row, columnOf(table.header, titles[name]));
    const common = { line: row.line, student: findStudent(row, cell("student")), reason: cell("reason") };
    const check = cell("check").toLowerCase();
    const file = cell("file") || (check === "file" ? cell("points") : "");
    const rulings: Ruling[] = file ? [{ file: file.replaceAll("\\", "/") }] : [];
    if (!file || (check !== "file" && (check || cell("points")))) {
      rulings.push(pointsRuling(check, cell("points"), marking, (problem) => rowError(table, row, problem)));
    }
    return rulings.flatMap((ruling): Override[] => {
      if (!("check" in ruling) || graded.has(ruling.check)) {
        return [{ ...common, ...ruling }];
      }
      warn(rowError(table, row, `${ruling.check} is not graded in this run, so the row is not used`).message);
      return [];
    });
  });
  for (const [first, second] of groupBy(overrides, (one) => `${subjectOf(one)} ${one.student}`).values()) {
    if (second)
      throw rowError(table, second, `line ${first.line} already sets ${subjectOf(first)} for ${first.student}`);
  }
  return overrides;
}

function subjectOf(override: Override): string {
  return "check" in override ? override.check : "total" in override ? "the total" : "the file";
}

function pointsRuling(name: string, written: string, marking: Marking, refuse: (problem: string) => Error): Ruling {
  const { course, phases, points: configured } = marking;
  const checks = (name === "total" ? phases : course.phases).flatMap((phase) => phase.checks);
  const check = checks.find(({ id }) => id.toLowerCase() === name);
  if (name === "") throw refuse('it names no check; give one, or "total" or "file"');
  if (!check && name !== "total") {
    throw refuse(`there is no check "${name}". ${suggest(name, [...checks.map(({ id }) => id), "total", "file"])}`);
  }
  const points = numberIn(written);
  if (points === undefined) {
    throw refuse(`"${written}" is not a number of points; give the points that it should have, such as 2 or 2.5`);
  }

  const most = (check ? [check] : checks).reduce((sum, one) => sum + (configured[one.id] ?? one.points), 0);
  if (points > most && configured[check?.id ?? ""] !== 0)
    throw refuse(`${name} is worth at most ${most}, not ${written}`);
  return check ? { check: check.id, points } : { total: points };
}

function studentFinder(table: Table, students: readonly Identity[]): (row: Row, name: string) => string {
  const ids = new Set(students.map(({ id }) => id));
  const aliases = students.flatMap(({ id, student = {} }) => {
    const bare = student.lms === "canvas" ? id.replace(/_\d+$/, "") : withoutExtension(id);
    const names = [id, bare, student.lmsId, student.email, student.name].flatMap((name) => (name ? fold(name) : []));
    return [...new Set(names)].map((alias) => ({ alias, id }));
  });
  const owners = groupBy(aliases, ({ alias }) => alias);
  return (row, name) => {
    if (ids.has(name)) return name;
    if (name === "") throw rowError(table, row, "it names no student");
    const [owner, namesake] = owners.get(fold(name)) ?? [];
    if (!owner) throw rowError(table, row, `there is no student "${name}". ${suggest(name, [...ids])}`);
    if (namesake) throw rowError(table, row, `"${name}" fits both ${owner.id} and ${namesake.id}; write one of those`);
    return owner.id;
  };
}
