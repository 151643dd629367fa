import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderCanvasImport } from "../src/classroom/lms/canvas-gradebook.ts";
import { checkMaximum, fillWorksheet, readWorksheet } from "../src/classroom/lms/moodle-gradebook.ts";
import { readOverrides } from "../src/classroom/sheets/overrides.ts";
import { applyRoster, readRoster } from "../src/classroom/sheets/roster.ts";
import { renderGradebook } from "../src/reports/gradebook/plain.ts";
import { folderOf } from "./support/class-files.ts";
import { check, graded, phase, resultOf, ungraded } from "./support/sample-results.ts";

const saved = (contents) => join(folderOf({ "sheet.csv": contents }), "sheet.csv");
const handIn = (id, student) => ({ id, student, attempts: [{ entries: [] }], notes: [] });
const enrol = (csv, handIns, lms) => applyRoster({ lms, handIns }, readRoster(saved(csv)));

describe("roster", () => {
  const clean = "id,name,email\ns1,Étudiant One,one@example.org\ns2,طالب اثنان,two@example.org\n";

  test.each([
    ["clean", clean],
    ["BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["semicolons under a hint", `sep=;\n${clean.replaceAll(",", ";")}`],
    ["UTF-16 with tabs", Buffer.from(`\uFEFF${clean.replaceAll(",", "\t")}`, "utf16le")],
    ["a title and empty rows", `Student,,\n,,\n${clean.replace("\n", "\n\n,,\n")}`],
    ["other titles and spaces", clean.replace("id,name,email", "Student ID , FULL NAME, E-mail Address")],
    ["a repeated row", `${clean}s2,طالب اثنان,two@example.org`],
  ])("%s", (_, csv) => {
    expect(enrol(csv, [handIn("S1.c")]).map(({ id, student, attempts }) => [id, student, attempts.length])).toEqual([
      ["S1.c", { name: "Étudiant One", email: "one@example.org" }, 1],
      ["s2", { name: "طالب اثنان", email: "two@example.org" }, 0],
    ]);
  });

  test.each([
    [Buffer.from(clean, "latin1"), "line 2: the text is not UTF-8"],
    ["s1,Student One\n", "needs a header row"],
    ["id,name\n", "lists no students"],
    ["id,name\n2.02E+11,Student One", "line 2: a spreadsheet has rounded the id"],
    ["id,name\ns1,One, Student\n", "line 2: there are more cells than titles"],
    ["name,email\nStudent One,a@example.org\nStudent One,b@example.org\n", "line 3: this row and line 2 both fit"],
  ])("names the cause: %#", (csv, message) => {
    expect(() => enrol(csv, [handIn("student-one")])).toThrow(message);
  });

  test("Canvas's own gradebook tells namesakes apart, and gives the absent their ids", () => {
    const csv = 'Student,ID,SIS User ID\n  Points Possible,,\n"One, Student",11,a\n"One, Student",12,b\n';
    const students = enrol(csv, [handIn("onestudent_12", { lms: "canvas", lmsId: "12" })], "canvas");
    expect(students.map(({ id, student }) => [id, student.lmsId])).toEqual([
      ["11", "11"],
      ["onestudent_12", "12"],
    ]);
  });

  test("ids that differ only in case or leading zeros each get their own row", () => {
    const ids = ["007", "7", "Ali", "ali"];
    const csv = `id,name\n${ids.map((id) => `${id},Name ${id}`).join("\n")}`;
    const students = enrol(
      csv,
      ids.slice(1).map((id) => handIn(id)),
    );
    expect(students.map(({ student, attempts }) => [student.name, attempts.length])).toEqual([
      ["Name 007", 0],
      ["Name 7", 1],
      ["Name Ali", 1],
      ["Name ali", 1],
    ]);
  });

  test("a name that is listed twice without ids is flagged, as a namesake may be missing", () => {
    const [student] = enrol("name\nStudent One\nStudent One\n", [handIn("student-one")]);
    expect(student.notes).toMatchObject([{ kind: "repeated-name", review: true }]);
  });

  test("a namesake with another user name is flagged", () => {
    const handIns = [
      ["one", "Student One"],
      ["two9", "Student Two"],
    ].map(([lmsId, name]) => handIn(lmsId, { lms: "blackboard", lmsId, name }));
    const students = enrol("username,name\none,Student One\ntwo,Student Two", handIns, "blackboard");
    expect(students.map(({ notes }) => notes.map(({ kind }) => kind))).toEqual([[], ["matched-by-name"]]);
  });

  test("Blackboard's .xls is text, and a real one is refused", () => {
    const folder = folderOf({
      "text.xls": Buffer.from('\uFEFF"Last Name"\t"Username"\r\n"One"\t"s1"\r\n', "utf16le"),
      "real.xls": Buffer.from("d0cf11e0a1b11ae1", "hex"),
    });
    expect(readRoster(join(folder, "text.xls")).people).toMatchObject([{ ids: ["s1"] }]);
    expect(() => readRoster(join(folder, "real.xls"))).toThrow("is a workbook");
  });

  test("a Canvas roster gives Canvas's ids to the students of a Gradescope export", () => {
    const student = { lms: "gradescope", lmsId: "s1" };
    const [one] = enrol("Student,ID,SIS User ID\nOne,11,s1\n", [handIn("a@example.org", student)], "gradescope");
    const result = resultOf([graded("a@example.org", [], { student: one.student })]);
    expect(parse(renderCanvasImport(result, "Game"))[2].slice(0, 2)).toEqual(["One", "11"]);
  });

  test("Moodle's participant number is nobody's id", () => {
    const student = { lms: "moodle", lmsId: "2", name: "Student One" };
    const [absent, present] = enrol("id,first name,last name\n1,Student,One\n2,Student,Two", [handIn("x_2", student)]);
    expect([absent.student.name, present.student.name]).toEqual(["Student Two", "Student One"]);
  });

  test("ids match as a spreadsheet leaves them, in any column that holds ids", () => {
    const csv = "Matric number,Course ID,name\n7.0,c1,Student One\n8.0,c1,Student Two";
    expect(enrol(csv, [handIn("007")]).map(({ id, student }) => [id, student.name])).toEqual([
      ["007", "Student One"],
      ["8", "Student Two"],
    ]);
  });

  test("strangers and doubles are flagged", () => {
    const notes = enrol(
      clean,
      ["s1", "s1.zip", "s9"].map((id) => handIn(id)),
    ).map((one) => one.notes[0]?.kind);
    expect(notes).toEqual(["shared-roster-row", "shared-roster-row", "maybe-unmatched", "not-on-roster"]);
  });
});

describe("overrides", () => {
  const phases = [{ checks: [{ id: "one.lowHigh", points: 4 }] }, { checks: [{ id: "two.a", points: 3 }] }];
  const marking = { course: { phases }, phases: phases.slice(0, 1), points: {} };
  const students = [handIn("a.c"), handIn("b_1", { name: "Same" }), handIn("b_2", { name: "Same", lmsId: "2" })];
  const read = (rows, warn = () => {}) =>
    readOverrides(saved(`student,check,points,reason,file\n${rows}`), students, marking, warn);

  test("points, a total and a file, under any of a student's names", () => {
    expect(read('A,ONE.LOWHIGH,"2,5",Nearly\n2,total,٣,Appeal\nb_1,,,Asked,src\\x.c\nb_2,file,y.c,')).toEqual([
      { line: 2, student: "a.c", check: "one.lowHigh", points: 2.5, reason: "Nearly" },
      { line: 3, student: "b_2", total: 3, reason: "Appeal" },
      { line: 4, student: "b_1", file: "src/x.c", reason: "Asked" },
      { line: 5, student: "b_2", file: "y.c", reason: "" },
    ]);
  });

  test("a check outside the graded phases is passed over aloud", () => {
    const warnings = [];
    expect(read("a,two.a,1,", (warning) => warnings.push(warning))).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining("two.a is not graded")]);
  });

  test.each([
    ["b_3,total,1,", 'line 2: there is no student "b_3". Did you mean "b_1"?'],
    ["same,total,1,", "fits both b_1 and b_2"],
    ["a,one.lowhig,1,", 'Did you mean "one.lowHigh"?'],
    ["a,one.lowHigh,5,", "at most 4"],
    ["a,total,5,", "at most 4"],
    ["a,one.lowHigh,,", "not a number"],
    ["a,one.lowHigh,-1,", "not a number"],
    ["a,one.lowHigh,+1,", "not a number"],
    ["a,,1,", "names no check"],
    ["a,total,1,\na.c,total,2,", "line 3: line 2 already sets the total"],
  ])("%s is refused", (rows, message) => expect(() => read(rows)).toThrow(message));
});

const marked = (id, student, fields) =>
  graded(id, [phase(1, "score", [check("a", { maxPoints: 10 })])], { student, ...fields });

describe("Moodle worksheet", () => {
  const moodle = (lmsId, name) => ({ lms: "moodle", lmsId, name });
  const fill = (csv, submissions, fields) => {
    const warnings = [];
    const text = fillWorksheet(readWorksheet(saved(csv)), resultOf(submissions, fields), (one) => warnings.push(one));
    return { lines: text.trim().split("\n"), warnings };
  };
  const english = `\uFEFFIdentifier,"Full name",Status,Grade,"Maximum grade","Last modified (grade)"
"Participant 1","Student One",Submitted,,10.00,-
"Participant 2","Student Two",Submitted,4.00,10.00,-
"Participant 3","=Student Three",Submitted,,10.00,-
`;

  test("a grade that Moodle will not let a worksheet change is named", () => {
    const csv = `Identifier,Full name,Grade,Maximum grade,Grade can be changed
Participant 1,Student One,,10.00,Yes
Participant 2,Student Two,,10.00,No
`;
    const { warnings } = fill(csv, [
      marked("one", moodle("1", "Student One")),
      marked("two", moodle("2", "Student Two")),
    ]);
    expect(warnings).toEqual([expect.stringContaining("Moodle will skip two")]);
  });

  test("only marks are written: not a null, and not a team's into a student's row", () => {
    const unsure = { ...ungraded("two", "ambiguous"), student: moodle("2", "Student Two") };
    const { lines, warnings } = fill(english, [
      marked("one", moodle("1", "Student One")),
      unsure,
      marked("Team_3", moodle("3", "Team")),
    ]);
    expect(lines.slice(1)).toEqual([
      "Participant 1,Student One,Submitted,10,10.00,-",
      "Participant 2,Student Two,Submitted,4.00,10.00,-",
      "Participant 3,'=Student Three,Submitted,,10.00,-",
    ]);
    expect(warnings).toEqual([expect.stringContaining("Team_3")]);
  });

  test("in another language, columns are found by place and the decimal comma is kept", () => {
    const german =
      'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Geändert\nTeilnehmer/in1,Student One,Abgegeben,,"5,00",-\n';
    const { lines } = fill(german, [marked("one", moodle("1", "Student One"), { scaledScore: 4.5 })], { outOf: 5 });
    expect(lines[1]).toBe('Teilnehmer/in1,Student One,Abgegeben,"4,5","5,00",-');
  });

  test("a maximum that does not fit is refused, and so is extra credit above it", () => {
    expect(() => checkMaximum(readWorksheet(saved(english)), 100)).toThrow("--out-of 10");
    expect(() => fill(english, [marked("one", moodle("1", "Student One"), { score: 12 })])).toThrow("--out-of 10");
  });
});

describe("gradebooks", () => {
  const result = resultOf([marked("one_11", { lms: "canvas", lmsId: "11" }), ungraded("two", "error")]);

  test("no score is an empty cell", () => {
    const rows = parse(renderGradebook(result), { columns: true });
    expect(rows.map(({ score, phase_score }) => [score, phase_score])).toEqual([
      ["10", "10"],
      ["", ""],
    ]);
    expect(renderCanvasImport(result, "Lab (7)")).toBe(
      "Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\nPoints Possible,,,,,10\none_11,11,,,,10\ntwo,,,,,\n",
    );
  });

  test("no name makes a formula, a row or a column", () => {
    const names = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n",;a1 '), minLength: 2 });
    const property = fc.property(names, (name) => {
      const named = resultOf([marked(name, { name })]);
      for (const [csv, count] of [
        [renderGradebook(named), 2],
        [renderCanvasImport(named, "Lab"), 3],
      ]) {
        expect(parse(csv)).toHaveLength(count);
        expect(
          parse(csv)
            .flat()
            .filter((cell) => /^[=+\-@\t\r]/.test(cell)),
        ).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
