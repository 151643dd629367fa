import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exported, prepareExporters } from "../src/classroom/out/imports.ts";
import { renderGradebook } from "../src/reports/gradebook/plain.ts";
import { folderOf } from "./support/class-files.ts";
import { check, graded, phase, resultOf, ungraded } from "./support/sample-results.ts";

const marked = (id, student, fields) =>
  graded(id, [phase(1, "score", [check("a", { maxPoints: 10 })])], { student, ...fields });
const absent = (id, student, fields) => ({
  ...ungraded(id, "no-program", { diagnosis: "not-submitted" }),
  student,
  ...fields,
});

/** `sheet` is the roster, or for Moodle the worksheet. `notes` has each student's kinds, with a ! on those to review. */
async function importOf(file, sheet, submissions, { column, ...fields } = {}) {
  const path = sheet ? join(folderOf({ "sheet.csv": sheet }), "sheet.csv") : undefined;
  const exporters = await prepareExporters({ column, [file === "moodle.csv" ? "worksheet" : "roster"]: path });
  const { files, result, warnings } = exported(resultOf(submissions, fields), exporters);
  const kinds = ({ notes = [] }) => notes.map(({ kind, review }) => kind + (review ? "!" : "")).join(" ");
  const text = files.get(file);
  return {
    text,
    lines: text.trim().split("\n"),
    notes: result.submissions.map(kinds),
    warnings,
    names: [...files.keys()],
  };
}

describe("Moodle", () => {
  const folder = (lmsId, name, fields) => marked(`${name}_${lmsId}`, { lms: "moodle", lmsId, name }, fields);
  const fill = (...args) => importOf("moodle.csv", ...args);
  const english = `\uFEFFIdentifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed"
"Participant 1","Student One",Submitted,,10.00,Yes
"Participant 2","Student Two",Submitted,4.00,10.00,Yes
"Participant 3","=Student Three",Submitted,,10.00,Yes
"Participant 4","Student Four",Submitted,3.00,10.00,No
"Participant 5","Student Five",None,7.00,10.00,Yes
"Participant 6","Student Six",None,,10.00,Yes
`;

  test("no mark, a stranger, a locked grade and an absent student's mark change nothing", async () => {
    const { text, notes } = await fill(english, [
      folder("1", "Student One"),
      folder("2", "Student Two", { score: null }),
      folder("3", "Student Team"),
      folder("4", "Student Four"),
      absent("five", { name: "Student Five" }),
      absent("six", { name: "Student Six" }),
    ]);
    expect(text).toBe(english.replace("Submitted,,", "Submitted,10,").replace("None,,", "None,0,"));
    expect(notes).toEqual(["", "", "import-no-row!", "import-locked!", "import-keeps", ""]);
  });

  test("every byte outside the grades stays", async () => {
    const comment = fc.string({ unit: fc.constantFrom(..."=-+@'\" ,;\r\n\té😀a") });
    const property = fc.asyncProperty(comment, comment, fc.constantFrom("\n", "\r\n"), async (first, second, end) => {
      const cell = (text) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
      const sheet = (one, two) =>
        [
          "Identifier,Status,Grade,Maximum grade,Feedback comments",
          `Participant 1,${cell(first)},${one},10.00,${cell(second)}`,
          `"Participant 2",${cell(second)},${two},10.00,${cell(first)}`,
        ].join(end);
      const { text } = await fill(sheet("", '"4.00"'), [folder("1", "Participant"), folder("2", "Participant")]);
      expect(text).toBe(sheet("10", "10"));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("a sheet that a spreadsheet saved goes back to commas, with its text as it was", async () => {
    const sheet =
      "Identifier;Full name;Grade;Maximum grade;Feedback comments\nParticipant 1;Student One;;10.00;- a, b\n";
    expect((await fill(sheet, [folder("1", "Student One")])).lines[1]).toBe(
      'Participant 1,Student One,10,10.00,"- a, b"',
    );
  });

  test.each([
    ["Identifier,Full name,Status,Group,Grade,Maximum grade", (at) => `Participant ${at},Student ${at},Sent`],
    ["Identifier,Status,Group,Grade,Maximum grade", (at) => `Participant ${at},Sent`],
    ["Tunniste,Nimi,Tila,Ryhmä,Arviointi,Enintään", (at) => `Osallistuja ${at},Student ${at},Sent`],
    ["Tunniste,Tila,Ryhmä,Arviointi,Enintään", (at) => `Osallistuja ${at},Sent`],
  ])("a team's mark goes to its members, and not by its number: %s", async (header, start) => {
    const groups = ["Team_Red", "Team Blue", "Team Blue", "Team_Red", "Team Green"];
    const sheet = [header, ...groups.map((group, at) => `${start(at + 1)},${group},,10.00`)].join("\n");
    const teams = [folder("2", "Team Red"), folder("1", "Team Blue", { score: 4 }), folder("5", "Renamed")];
    const { text, notes } = await fill(sheet, [...teams, absent("x", { name: "Student 5" })]);
    expect(parse(text, { from: 2 }).map((row) => row.at(-2))).toEqual(["10", "4", "4", "10", ""]);
    expect(notes).toEqual(["", "", "import-no-row!", "maybe-in-group"]);
  });

  test("in another language, columns are found by place and the decimal comma is kept", async () => {
    const german =
      'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Geändert\nTeilnehmer/in1,Student One,Abgegeben,,"5,00",-\n';
    const { lines } = await fill(german, [folder("1", "Student One", { scaledScore: 4.5 })], { outOf: 5 });
    expect(lines[1]).toBe('Teilnehmer/in1,Student One,Abgegeben,"4,5","5,00",-');
  });

  test.each([{ maxScore: 100 }, { score: 12 }])("marks that do not fit the maximum are refused: %j", async (fields) => {
    await expect(fill(english, [folder("1", "Student One", fields)])).rejects.toThrow("--out-of 10");
  });
});

describe("Canvas", () => {
  const user = (lmsId, more) => ({ lms: "canvas", lmsId, ...more });
  const sheet = (...cells) =>
    ["Student,ID,SIS User ID,Section,Other (6),Lab (7)", "  Points Possible,,,,3.00,10.00"]
      .concat(cells.map((cell, at) => `Student ${at},${at},,A,1,${cell}`))
      .join("\n");
  const marksIn = ({ lines }) => lines.slice(2).map((line) => line.replace(/^.*?,(\d*),+/, "$1="));
  const write = (roster, submissions, column = "Lab (7)") => importOf("canvas.csv", roster, submissions, { column });

  test.each(["Lab (7)", "lab", "Renamed (7)"])("each cell is changed only as it should be: %s", async (column) => {
    const cells = ["", "EX", "4.00"];
    const submissions = [
      ...cells.map((_, at) => marked(`work${at}`, user(`${at}`))),
      ...cells.map((_, at) => absent(`absent${at}`, user(`${at + 3}`))),
      ...cells.map((_, at) => marked(`unmarked${at}`, user(`${at + 6}`), { score: null })),
      marked("left", user("99")),
      marked("by-mail.c"),
    ];
    const written = await write(sheet(...cells, ...cells, ...cells), submissions, column);
    expect(written.lines[0]).toMatch(/,Lab \(7\)$/);
    expect(marksIn(written)).toEqual(["0=10", "2=10", "3=0"]);
    expect(written.notes).toEqual([
      ...["", "import-excused!", "import-replaces", "", "import-keeps", "import-keeps"],
      ...["", "import-excused!", "", "import-no-row!", "import-no-row!"],
    ]);
  });

  test.each(["ex", "EX.", "ＥＸ", "Excused"])("%s is an excuse too", async (cell) => {
    expect(marksIn(await write(sheet(cell), [marked("a", user("0"))]))).toEqual([]);
  });

  test("with group work nobody gets a 0, and a total for someone absent waits to be accepted", async () => {
    const total = { score: 5, override: { reason: "", originalScore: 0 } };
    const written = await write(sheet("", "", "", ""), [
      marked("team", user("0", { group: "team" })),
      absent("one", user("1")),
      absent("two", user("2"), total),
      absent("three", user("3"), { ...total, accepted: { reason: "" } }),
    ]);
    expect(marksIn(written)).toEqual(["0=10", "3=5"]);
    expect(written.notes).toEqual(["", "maybe-in-group", "import-reaches-group!", ""]);
  });

  test("cells that hilo has not seen get no 0, and the instructor is warned", async () => {
    const written = await write(sheet("", ""), [marked("a", user("0")), absent("b", user("1"))], "Later (8)");
    expect([marksIn(written), written.warnings]).toEqual([["0=10"], [expect.stringContaining("may replace an EX")]]);
  });

  test("a mark whose owner is in doubt, or whose rubric is not marked, waits", async () => {
    const written = await write(sheet("", "", ""), [
      marked("a", user("0"), { notes: [{ kind: "matched-by-name", review: true }] }),
      marked("b", user("1"), { rubric: [{ id: "style", points: null }] }),
      marked("c", user("2")),
      marked("c-again", user("2")),
    ]);
    expect(marksIn(written)).toEqual([]);
  });

  test("an import never changes what the assignment is worth", async () => {
    await expect(write(sheet(""), [marked("a", user("0"), { maxScore: 60 })])).rejects.toThrow("--out-of 10");
  });

  test.each(["Final Score", "Override Status", "Section"])("the column %s is refused", async (column) => {
    await expect(write(undefined, [], column)).rejects.toThrow("Canvas ignores");
  });
});

describe("Brightspace", () => {
  const folder = (lmsId, name) => marked(`${name}_${lmsId}`, { lms: "brightspace", lmsId, name });
  const sheet = `OrgDefinedId,Username,Last Name,First Name,Email,Quiz Points Grade <Numeric MaxPoints:3>,Lab Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
#001,#s1,One,Student,,1,,#
#002,#s2,Two,Student,,1,Exempt,#
#003,#s3,Three,Student,,1,,#
#004,#s4,Four,Student,,1,,#
`;
  const submissions = [
    folder("3", "Student One"),
    folder("8", "Student Two"),
    folder("9", "s4 Student Four"),
    folder("1", "Nobody"),
  ];

  test("the import has the export's ids, and the download's numbers mean nothing", async () => {
    const all = [...submissions, absent("003", { name: "Student Three" })];
    const { lines, notes, names } = await importOf("brightspace.csv", sheet, all, { column: "Lab" });
    expect(lines).toEqual([
      "OrgDefinedId,Username,Lab Points Grade,End-of-Line Indicator",
      ...["#001,#s1,10,#", "#004,#s4,10,#", "#003,#s3,0,#"],
    ]);
    expect([notes, names]).toEqual([["", "import-excused!", "", "import-no-row!", ""], ["brightspace.csv"]]);
  });

  test("of several grade items, none is guessed", async () => {
    await expect(importOf("brightspace.csv", sheet, submissions)).rejects.toThrow('"Quiz", "Lab"');
  });

  test("without the export it has no marks, and says so", async () => {
    const { lines, warnings } = await importOf("brightspace.csv", undefined, submissions);
    expect([lines.length, warnings]).toEqual([1, [expect.stringContaining("--roster")]]);
  });
});

describe("gradebook.csv", () => {
  test("no mark is an empty cell, and each member of a group has a row", () => {
    const result = resultOf([
      marked("team", { group: "team", members: [{ id: "s1" }, { id: "s2" }] }),
      ungraded("error", "error"),
      absent("absent", {}, { notes: [{ kind: "maybe-in-group", message: "" }] }),
    ]);
    const rows = parse(renderGradebook(result), { columns: true });
    expect(rows.map(({ id, score, phase_score }) => `${id} ${score} ${phase_score}`.trim())).toEqual([
      "s1 10 10",
      "s2 10 10",
      "error",
      "absent",
    ]);
  });

  test("no name makes a formula, a row or a column, there or in canvas.csv", async () => {
    const names = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n",;a1 '), minLength: 2 });
    const property = fc.asyncProperty(names, async (name) => {
      const named = [marked(name, { name, lms: "canvas", lmsId: "1" })];
      const [plain, canvas] = [renderGradebook(resultOf(named)), (await importOf("canvas.csv", "", named)).text];
      expect([parse(plain).length, parse(canvas).length]).toEqual([2, 3]);
      expect([...parse(plain), ...parse(canvas)].flat().filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
    });
    await fc.assert(property, { seed: 1 });
  });
});
