import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { applyRoster } from "../src/classroom/enrol.ts";
import { overridesIn, readOverridesTable } from "../src/classroom/sheets/overrides.ts";
import { readRoster } from "../src/classroom/sheets/roster.ts";
import { folderOf } from "./support/class-files.ts";
import { check, phase } from "./support/sample-results.ts";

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
    expect(one.student).toMatchObject({ name: "One", lmsId: "s1", canvasId: "11" });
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

  test("a repository is known by the whole of its user name, in any case", () => {
    const csv = "identifier,github_username,github_id,name\nOne,Made-Up,1,\nTwo,up,2,\nThree,lab-3,3,\nFour,,,";
    const students = enrol(
      csv,
      ["lab-1-made-up", "lab-1-lab-3", "lab-1-not-up"].map((id) => handIn(id)),
    );
    expect(students.map(({ id, student, attempts }) => [id, student?.name, attempts.length])).toEqual([
      ["Four", "Four", 0],
      ["Two", "Two", 0],
      ["lab-1-lab-3", "Three", 1],
      ["lab-1-made-up", "One", 1],
      ["lab-1-not-up", undefined, 1],
    ]);
  });

  test("a group's members are not absent", () => {
    const students = enrol("id,group\ns1,Team Red\ns2,Team Red\ns3,Team Blue", [handIn("team-red.zip")]);
    expect(students.map(({ id, student }) => [id, student.members?.map((one) => one.id)])).toEqual([
      ["s3", undefined],
      ["team-red.zip", ["s1", "s2"]],
    ]);
  });

  test.each([
    ["onestudent", "One, Student", undefined],
    ["onestudent", "Student One", undefined],
    ["oneétudiant", "O'ne, Étudiant", undefined],
    ["onetudiant", "One, Étudiant", undefined],
    ["", "طالب واحد", undefined],
    ["teamone", "One, Student", "teamone"],
    ["team_2", "طالب واحد", "team_2"],
  ])("Canvas's file named %j, of %s, is of the group %s", (written, name, group) => {
    const own = handIn(`${written}_11`, { lms: "canvas", lmsId: "11" });
    expect(enrol(`Student,ID,Section\n"${name}",11,A`, [own], "canvas")[0].student.group).toBe(group);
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
  const phases = [phase(1, "one", [check("one.lowHigh", { maxPoints: 4 })])];
  const scheme = { phases, otherChecks: ["two.a"], checksMaximum: 4, rubric: [{ id: "Style", points: 2 }] };
  const students = [handIn("a.c"), handIn("b_1", { name: "Same" }), handIn("b_2", { name: "Same", lmsId: "2" })];
  const read = (rows, warn = () => {}) =>
    overridesIn(readOverridesTable(saved(`student,check,points,reason,file\n${rows}`)), students, scheme, warn);

  test("points, a total and a file, under any of a student's names", () => {
    expect(read('A,ONE.LOWHIGH,"2,5",Nearly\n2,total,٣,Appeal\nb_1,,,Asked,src\\x.c\nb_2,file,y.c,')).toEqual([
      { line: 2, student: "a.c", check: "one.lowHigh", points: 2.5, reason: "Nearly" },
      { line: 3, student: "b_2", total: 3, reason: "Appeal" },
      { line: 4, student: "b_1", file: "src/x.c", reason: "Asked" },
      { line: 5, student: "b_2", file: "y.c", reason: "" },
    ]);
  });

  test("the rubric, lateness, comments and accepting", () => {
    expect(read("a,Rubric.style,1.5,\na,late,10 %,\na,comment,,'- One\na,Comment,,Two\na,accept,,")).toMatchObject([
      { rubric: "Style", points: 1.5 },
      { late: 10 },
      { comment: true, reason: "- One" },
      { comment: true, reason: "Two" },
      { accept: true },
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
    ["a,total,7,", "at most 6"],
    ["a,rubric.style,3,", "at most 2"],
    ["a,rubric.styel,1,", 'Did you mean "rubric.Style"?'],
    ["a,late,101,", "at most 100"],
    ["a,late,,", "not a percentage"],
    ["a,comment,Well done,", "takes no points"],
    ["a,comment,,", "needs its text"],
    ["a,one.lowHigh,,", "not a number"],
    ["a,one.lowHigh,-1,", "not a number"],
    ["a,one.lowHigh,+1,", "not a number"],
    ["a,,1,", "names no check"],
    ["a,total,1,\na.c,total,2,", "line 3: line 2 already sets the total"],
  ])("%s is refused", (rows, message) => expect(() => read(rows)).toThrow(message));
});
