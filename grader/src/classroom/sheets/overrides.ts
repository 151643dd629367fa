import { sum } from "../../core/result/summary.ts";
import { suggest } from "../../core/text/nearest.ts";
import { groupBy } from "../group-by.ts";
import { maximumOf, type Scheme } from "../overrides/scheme.ts";
import type { Warn } from "../types.ts";
import { fold, type Identity, withoutExtension } from "./match.ts";
import { cellOf, columnOf, numberIn, type Row, readTable, rowError, type Table } from "./table.ts";

export type Override = { line: number; student: string; reason: string; stale?: boolean } & Ruling;

type Ruling =
  | { check: string; points: number }
  | { rubric: string; points: number }
  | { total: number }
  | { file: string }
  /** The percentage to take. */
  | { late: number }
  /** Its text is the reason. */
  | { comment: true }
  | { accept: true };

export const titles = {
  student: /^(student(id|name)?|id|submission)$/,
  check: /^check(id)?$/,
  points: /^(points?|score|marks?)$/,
  reason: /^(reason|comment|note)s?$/,
  file: /^file(name|tograde)?$/,
};

const keywords = ["total", "file", "late", "comment", "accept"] as const;

/** `bytes` stands in for the file's contents. */
export function readOverridesTable(path: string, bytes?: Buffer): Table {
  const has = (row: Row, title: RegExp): boolean => columnOf(row.cells, title) >= 0;
  const isHeader = (row: Row): boolean =>
    has(row, titles.student) && (has(row, titles.file) || (has(row, titles.check) && has(row, titles.points)));
  return readTable(path, { isHeader, needs: 'the header row "student,check,points,reason"' }, bytes);
}

/** Checks the instructor's decisions. `student` comes back as a submission's id. */
export function overridesIn(table: Table, students: readonly Identity[], scheme: Scheme, warn: Warn): Override[] {
  const findStudent = studentFinder(table, students);
  const overrides = table.rows.flatMap((row): Override[] => {
    // The apostrophe keeps a spreadsheet from running the text.
    const cell = (name: keyof typeof titles): string =>
      cellOf(row, columnOf(table.header, titles[name])).replace(/^'(?=[-+=@＋－＝＠])/, "");
    const common = { line: row.line, student: findStudent(row, cell("student")), reason: cell("reason") };
    const check = cell("check").toLowerCase();
    const file = cell("file") || (check === "file" ? cell("points") : "");
    const rulings: Ruling[] = file ? [{ file: file.replaceAll("\\", "/") }] : [];
    if (!file || (check !== "file" && (check || cell("points")))) {
      const refuse = (problem: string): Error => rowError(table, row, problem);
      const ruling = rulingOf(check, cell("points"), scheme, refuse);
      if (ruling && "comment" in ruling && !common.reason)
        throw refuse("a comment needs its text, as the row's reason");
      if (ruling) rulings.push(ruling);
      else warn(refuse(`${cell("check")} is not graded in this run, so the row is not used`).message);
    }
    return rulings.map((ruling) => ({ ...common, ...ruling }));
  });
  const single = overrides.filter((one) => !("comment" in one || "accept" in one));
  for (const [first, second] of groupBy(single, (one) => `${subjectOf(one)} ${one.student}`).values()) {
    const subject = subjectOf(first).replace(/^(total|file)$/, "the $1");
    if (second) throw rowError(table, second, `line ${first.line} already sets ${subject} for ${first.student}`);
  }
  return overrides;
}

/** The row's `check` cell. */
export function subjectOf(override: Override): string {
  if ("check" in override) return override.check;
  if ("rubric" in override) return `rubric.${override.rubric}`;
  return keywords.find((keyword) => keyword in override) ?? "";
}

/** The row's `points` cell. */
export function valueOfRow(override: Override): string {
  if ("points" in override) return String(override.points);
  if ("total" in override) return String(override.total);
  if ("late" in override) return String(override.late);
  return "file" in override ? override.file : "";
}

/** Nothing, for a check of the course that this run leaves out. */
function rulingOf(
  name: string,
  written: string,
  scheme: Scheme,
  refuse: (problem: string) => Error,
): Ruling | undefined {
  const amount = (most: number, cell = written): number => {
    const points = numberIn(cell);
    if (points === undefined) {
      const wanted = name === "late" ? "a percentage; give the share to take, such as 0 or 10" : undefined;
      throw refuse(
        `"${written}" is not ${wanted ?? "a number of points; give the points that it should have, such as 2 or 2.5"}`,
      );
    }
    if (points > most) throw refuse(`${name} is ${name === "late" ? "" : "worth "}at most ${most}, not ${written}`);
    return points;
  };
  const checks = scheme.phases.flatMap((phase) => phase.checks);
  const check = checks.find(({ id }) => id.toLowerCase() === name);
  const item = scheme.rubric.find(({ id }) => `rubric.${id.toLowerCase()}` === name);
  const extraCredit = scheme.phases.flatMap(({ optional, maxScore }) => (optional ? maxScore : []));
  if (name === "total") return { total: amount(sum([maximumOf(scheme), ...extraCredit])) };
  if (check) return { check: check.id, points: amount(check.maxPoints) };
  if (item) return { rubric: item.id, points: amount(item.points) };
  if (name === "late") return { late: amount(100, written.replace(/\s*[%٪]$/, "")) };
  if (name === "comment" || name === "accept") {
    if (written) throw refuse(`"${name}" takes no points; leave that cell empty, and put any words in the reason`);
    return name === "comment" ? { comment: true } : { accept: true };
  }
  if (name === "") throw refuse(`it names no check; give one, or ${keywords.map((word) => `"${word}"`).join(", ")}`);
  if (name === "file") throw refuse("it names no file; give the name as its points");
  const isRubric = name.startsWith("rubric.");
  if (scheme.otherChecks?.some((id) => id.toLowerCase() === name) ?? !isRubric) return undefined;
  if (isRubric && scheme.rubric.length === 0) throw refuse(`the configuration has no rubric, so there is no ${name}`);
  const known = [...checks.map(({ id }) => id), ...scheme.rubric.map(({ id }) => `rubric.${id}`), ...keywords];
  throw refuse(`there is no check "${name}". ${suggest(name, [...known, ...(scheme.otherChecks ?? [])])}`);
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
    if (owner && !namesake) return owner.id;
    if (owner && namesake) {
      throw rowError(table, row, `"${name}" fits both ${owner.id} and ${namesake.id}; write one of those`);
    }
    const group = students.find(({ student }) =>
      student?.members?.some((one) => [one.id, one.name, one.email].some((own) => own && fold(own) === fold(name))),
    );
    if (group)
      throw rowError(table, row, `${name} shares the mark of a group; write ${group.id} to decide for all of it`);
    throw rowError(table, row, `there is no student "${name}". ${suggest(name, [...ids])}`);
  };
}
