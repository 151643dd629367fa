import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { attemptNotes, chooseAttempt, isLate } from "../src/classroom/attempts.ts";
import { loadAttempt, openSubmission } from "../src/classroom/open-submission.ts";
import { openTarget } from "../src/classroom/target.ts";
import { parseDue } from "../src/core/result/due.ts";
import { folderOf, zipOf } from "./support/class-files.ts";

const program = (mark = "") => `int main(void) { return 0; } // ${mark}\n`;
const c = program();
const asZip = (files) => join(folderOf({ "download.zip": zipOf(files) }), "download.zip");

async function open(path, { due, shape } = {}) {
  const target = await openTarget(path, { courseFile: "game", shape });
  const students = {};
  for (const { id, student, attempts, notes } of target.handIns) {
    const deadline = { due: due && parseDue(due) };
    const attempt = chooseAttempt(attempts, deadline);
    const { files, leftOut } = await loadAttempt(attempt);
    const texts = Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]));
    const kinds = [...notes, ...attemptNotes(attempts, attempt, deadline)].map(({ kind }) => kind);
    students[id] = {
      student,
      files: texts,
      leftOut,
      late: isLate(attempt, deadline),
      time: attempt.time,
      notes: kinds,
    };
  }
  target.close();
  const unassigned = target.unassigned.map(({ file }) => file);
  return { isClass: target.isClass, ids: Object.keys(students), students, unassigned };
}

describe("one submission or a class", () => {
  test.each([
    ["the course's file at the top", { "game.c": c, "old/try.c": c }, false],
    ["the course's file in work/", { "work/game.py": "input()", "notes/try.c": c }, false],
    ["one entry point anywhere", { "src/main.c": c, "src/help.c": "int help;", "README.md": "" }, false],
    ["a lone document", { "game.docx": "PK" }, false],
    ["a folder each", { "a/game.c": c, "b/game.c": c }, true],
    ["a file each", { "a.c": c, "b.py": "input()" }, true],
    ["a program and a zip", { "a/game.c": c, "b.zip": zipOf({ "game.c": c }) }, true],
    ["a download with one student", { "one_11_21_game.c": c }, true],
  ])("%s", async (_, files, isClass) => {
    expect((await open(folderOf(files))).isClass).toBe(isClass);
    expect((await open(asZip(files))).isClass).toBe(isClass);
  });

  test("--single and --class overrule", async () => {
    expect((await open(folderOf({ "a.c": c, "b.c": c }), { shape: "single" })).isClass).toBe(false);
    expect((await open(folderOf({ "game.c": c, "b/game.c": c }), { shape: "class" })).ids).toEqual(["b", "game.c"]);
    expect((await open(folderOf({ "a/game.c": c }), { shape: "class" })).ids).toEqual(["a"]);
  });

  test("a lone folder of two programs is one student, not a wrapper", async () => {
    expect((await open(folderOf({ "a/one.c": c, "a/two.c": c }))).ids).toEqual(["a"]);
  });

  test("a zip of a student's own keeps its source and its recording", async () => {
    const { students } = await open(asZip({ "game.c": c, typescript: "recording" }));
    expect(students["download.zip"].files).toEqual({ "game.c": c, typescript: "recording" });
  });

  test("a folder that holds only the download is that download", async () => {
    expect((await open(folderOf({ "all.zip": zipOf({ "a.c": c, "b.c": c }) }))).ids).toEqual(["a.c", "b.c"]);
  });

  test("an empty folder is refused", async () => {
    await expect(open(folderOf())).rejects.toThrow("There is nothing to grade");
  });
});

describe.each([
  ["folder", folderOf],
  ["zip", asZip],
])("as a %s", (_, save) => {
  test("a plain class: wrapped, littered, with an empty folder and the instructor's files", async () => {
    const { ids, unassigned, students } = await open(
      save({
        "week/a/game.c": c,
        "week/b.zip": zipOf({ "project/game.c": c, "__MACOSX/project/._game.c": "x" }),
        "week/empty/": "",
        "week/طالب واحد/game.c": c,
        "week/class.csv": "id",
        "week/.DS_Store": "x",
        "__MACOSX/week/._a": "x",
      }),
    );
    expect(ids).toEqual(["a", "b.zip", "empty", "طالب واحد"]);
    expect(students["b.zip"].files).toEqual({ "game.c": c });
    expect(unassigned).toEqual(["class.csv"]);
  });

  test("Canvas", async () => {
    const main = `#include "help.h"\n${c}`;
    const { students, ids, unassigned } = await open(
      save({
        "onestudent_LATE_11_201_game-2.c": main,
        "onestudent_LATE_11_202_help-1.h": "",
        "two_student_12_99_game.c": program("old"),
        "two_student_12_100_game-1.c": program("new"),
        "three_13_301_phase-1.c": c,
        "three_13_302_phase-2.c": c,
        "four_14_text.html": "<p>",
        "LATE_anon_3xYz9_401_game.c": c,
        "by-mail.c": c,
        "scan.pdf": "",
      }),
    );
    expect(ids).toEqual(["anon_3xYz9", "by-mail.c", "four_14", "onestudent_11", "three_13", "two_student_12"]);
    expect(students.onestudent_11).toMatchObject({ late: true, student: { lms: "canvas", lmsId: "11" } });
    expect(students.onestudent_11.files).toEqual({ "game.c": main, "help.h": "" });
    expect(students.two_student_12).toMatchObject({ files: { "game.c": program("new") }, notes: ["resubmitted"] });
    expect(Object.keys(students.three_13.files)).toEqual(["phase-1.c", "phase-2.c"]);
    expect(students.anon_3xYz9.student.lmsId).toBeUndefined();
    expect(students["by-mail.c"].notes).toEqual(["stray"]);
    expect(unassigned).toEqual(["scan.pdf"]);
  });

  test("names that only look like Canvas's stay apart", async () => {
    expect((await open(save({ "hw_1_2_a.c": c, "hw_1_2_b.c": c }))).ids).toHaveLength(2);
  });

  test.each([
    [["lab_3_20231_game.c", "lab_3_20232_game.c"]],
    [["ann_2026_10_game.c", "ben_2026_11_game.c"]],
    [["ann_01_03_game.c", "ben_02_03_game.c"]],
  ])("Canvas could not have written %s", async (names) => {
    expect((await open(save(Object.fromEntries(names.map((name) => [name, c]))))).ids).toEqual(names);
  });

  test.each([
    [{ "one_101_9001_a.c": "one_101", "team_2_102_9002_a.c": "team_2_102", "two_103_9003_20231_a.c": "two_103" }],
    [
      {
        "team_1_101_9001_a.c": "team_1_101",
        "team_2_LATE_102_9002_a.c": "team_2_102",
        "team_3_103_text.html": "team_3_103",
      },
    ],
    [{ "team_1_101_9001_a.c": "team_1_101", "team_2_102_9002_a.c": "team_2_102" }],
    [{ "one_101_9001_20231_a.c": "one_101", "two_LATE_102_9002_20232_a.c": "two_102" }],
  ])("a number in a Canvas group's or file's name is not the user's id: %#", async (owners) => {
    const { ids } = await open(save(Object.fromEntries(Object.keys(owners).map((name) => [name, c]))));
    expect(ids).toEqual(Object.values(owners));
  });

  test("a student whose name in the download looks like litter still appears", async () => {
    const moodle = { ". One_7_assignsubmission_file/game.c": c, "._. One_7_assignsubmission_file": "" };
    expect((await open(save(moodle))).ids).toEqual([". One_7"]);
    const canvas = { "one_11_21_game.c~": c, "two_12_22_game.c": c, ".two_12_22_game.c.swp": "" };
    expect((await open(save(canvas))).ids).toEqual(["one_11", "two_12"]);
  });

  test("--class reaches through a wrapping folder with the instructor's own program in it", async () => {
    const path = save({ "week/game.c": c, "week/a/game.c": c, "week/b/game.c": c });
    expect((await open(path, { shape: "class" })).ids).toEqual(["a", "b", "game.c"]);
  });

  test("a download that was zipped again is still that download", async () => {
    const download = zipOf({ "one_11_21_game.c": c, "two_12_22_game.c": c });
    expect((await open(save({ "submissions.zip": download }))).ids).toEqual(["one_11", "two_12"]);
  });

  test("Blackboard in another language is known by its receipts", async () => {
    const prefix = "Lab_s_one_poging_2026-03-01-10-00-00";
    const receipt = `Naam: Student Een (s_one)\n\nBestanden:\n\tOrigineel: spél.c\n\tBestandsnaam: ${prefix}_a1.c\n`;
    const { students, ids } = await open(save({ [`${prefix}.txt`]: receipt, [`${prefix}_a1.c`]: c }));
    expect(ids).toEqual(["s_one"]);
    expect(students.s_one).toMatchObject({ student: { name: "Student Een" }, files: { "spél.c": c } });
    const copies = ["a_b_copy_2026-03-01-10-00-00_game.c", "a_c_copy_2026-03-01-10-00-00_game.c"];
    expect((await open(save({ [copies[0]]: c, [copies[1]]: c }))).ids).toEqual(copies);
  });

  test.each(["", "...\n", "...\n---\n"])(
    "Gradescope: a missing folder, and %j between submissions",
    async (between) => {
      const metadata = `submission_1:
  :submitters:
  - :email: one@example.org
  :created_at: &1 2026-03-01 10:00:00.000000000 Z
  :history:
  - :created_at: 2026-03-01 11:00:00.000000000 Z
${between}submission_2:
  :submitters:
  - :email: two@example.org
  :created_at: *1
`;
      const { students } = await open(save({ "submission_1/game.c": c, "submission_metadata.yml": metadata }));
      expect(students["one@example.org"]).toMatchObject({ files: { "game.c": c }, notes: ["resubmitted"] });
      expect(students["two@example.org"].leftOut).toEqual([expect.stringContaining("submission_2, but it is missing")]);
    },
  );

  test("Moodle, with folders and without", async () => {
    const { students, ids } = await open(
      save({
        "Student One_7_assignsubmission_file/game.c": c,
        "Student One_7_assignsubmission_onlinetext/onlinetext.html": "",
        "Student One_8_assignsubmission_file_/mine.zip": zipOf({ "game.c": c }),
        "Student Two_9_assignsubmission_file_my_game.c": c,
      }),
    );
    expect(ids).toEqual(["Student One_7", "Student One_8", "Student Two_9"]);
    expect(Object.keys(students["Student One_7"].files)).toEqual(["game.c", "onlinetext.html"]);
    expect(students["Student One_8"].files).toEqual({ "game.c": c });
    expect(students["Student Two_9"]).toMatchObject({ files: { "my_game.c": c }, student: { lmsId: "9" } });
  });

  test("Moodle's default team has no number", async () => {
    const names = ["Default group__assignsubmission_file/game.c", "Team_8_assignsubmission_file/game.c"];
    const { students } = await open(save({ [names[0]]: c, [names[1]]: c }));
    expect(students["Default group"].student).toEqual({ lms: "moodle", name: "Default group", group: "Default group" });
  });

  test.each([
    ["<pre>if a &lt; b:\n    print(&quot;x&quot;)\n</pre>"],
    ['<p>if a &lt; b:</p><p>&nbsp; &nbsp; print("x")</p>'],
    ['<p dir="ltr">if a &lt; b:<br>&nbsp;&nbsp;&nbsp;&nbsp;<span>print</span>("x")<br></p>'],
    ['<div><div>if a &lt; b:</div>\n<div>\u00a0 \u00a0 print("x")</div></div>'],
    ['<pre class="language-python"><code>if a &lt; b:<br>    print("x")</code></pre>'],
  ])("Moodle's online text: %s", async (body) => {
    const page = `<!DOCTYPE html><html><head><title>T</title></head><body>${body}</body></html>`;
    const { students } = await open(save({ "One_7_assignsubmission_onlinetext/onlinetext.html": page }));
    expect(students.One_7.files["typed.txt"].trim()).toBe('if a < b:\n    print("x")');
  });

  test("Brightspace: attempts are sorted by their times, with folders and without", async () => {
    const { students, ids, unassigned } = await open(
      save({
        "5101-880 - Student One - Oct 5, 2026 959 AM/game.c": program("first"),
        "5101-880 - Student One - Oct 5, 2026 1205 PM/game.c": program("second"),
        "5101-880 - Student One - Oct 6, 2026 12:05 AM/game.c": program("late"),
        "5102-880 - Student Two-Three - 6 October 2026 114 AM - my - game.c": c,
        "5103-880 - Student Four - 5 okt. 2026 2110/game.c": c,
        "index.html": "",
      }),
      { due: "2026-10-05 UTC" },
    );
    expect([ids, unassigned]).toEqual([
      ["Student Four_5103", "Student One_5101", "Student Two-Three_5102"],
      ["index.html"],
    ]);
    expect(students["Student One_5101"]).toMatchObject({ files: { "game.c": program("second") }, late: false });
    expect(students["Student Two-Three_5102"]).toMatchObject({
      files: { "my - game.c": c },
      time: "2026-10-06T01:14:00",
    });
    expect(students["Student Four_5103"].notes).toEqual(["undated"]);
  });

  const blackboard = {
    "Lab_1_s_one_attempt_2026-03-01-10-00-00_game.c": program("first"),
    "Lab_1_s_one_attempt_2026-03-01-23-59-59_game.c": program("on time"),
    "Lab_1_s_one_attempt_2026-03-02-00-00-00_game.c": program("late"),
    "Lab_1_two_attempt_2026-03-05-09-00-00_a1b2.c": c,
    "Lab_1_two_attempt_2026-03-05-09-00-00.txt":
      "Name: Student Two (two)\r\n\r\nFiles:\r\n\tOriginal filename: لعبة.c\r\n\tFilename: Lab_1_two_attempt_2026-03-05-09-00-00_a1b2.c\r\n",
    "Lab_1_two_attempt_2026-03-06-09-00-00.txt": "Name: Student Two (two)\n",
  };

  test("Blackboard: the latest attempt with files counts", async () => {
    const { students } = await open(save(blackboard));
    expect(students.s_one).toMatchObject({ files: { "game.c": program("late") }, notes: ["resubmitted"] });
    expect(students.two).toMatchObject({ student: { name: "Student Two" }, notes: ["empty-attempt"] });
    expect(students.two.files).toEqual({ "لعبة.c": c });
  });

  test("Blackboard with a deadline: the latest on time counts", async () => {
    const { students } = await open(save(blackboard), { due: "2026-03-01 Asia/Amman" });
    expect(students.s_one).toMatchObject({ files: { "game.c": program("on time") }, late: false });
    expect(students.s_one.notes).toEqual(["resubmitted", "late-attempt"]);
    expect(students.two).toMatchObject({ late: true, notes: ["empty-attempt", "only-late"] });
  });

  test("Gradescope: a group, nobody, and an attempt that the export lacks", async () => {
    const metadata = `---
submission_1:
  :submitters:
  - :name: Student One
    :sid: 007
    :email: one@example.org
  - :name: Student Two
    :sid:
    :email: two@example.org
  :created_at: 2026-03-01 17:30:00.861687000 -08:00
  :history:
  - :created_at: 2026-03-01 10:00:00.000000000 Z
submission_2:
  :submitters:
`;
    const files = { "submission_1/game.c": c, "submission_2/game.c": c, "submission_metadata.yml": metadata };
    const wrapped = Object.entries(files).map(([name, text]) => [`assignment_5_export/${name}`, text]);
    const { students, ids } = await open(save(Object.fromEntries(wrapped)), { due: "2026-03-01 UTC" });
    expect(ids).toEqual(["one@example.org", "submission_2", "two@example.org"]);
    expect(students["one@example.org"]).toMatchObject({ student: { lmsId: "007" }, late: true });
    expect(students["two@example.org"].student.lmsId).toBeUndefined();
    expect(students["two@example.org"].notes).toEqual(["group", "only-late", "withheld-attempt"]);
    expect(students.submission_2.notes).toEqual(["no-submitter"]);
  });
});

describe("bad zips", () => {
  const nested = (depth) => (depth === 0 ? zipOf({ "game.c": c }) : zipOf({ "in.zip": nested(depth - 1) }));
  const link = [Buffer.from("../other/game.c"), { os: 3, attrs: 0o120777 * 65536 }];
  const refused = [
    [{ "../game.c": c }, "leads outside"],
    [{ "/game.c": c }, "leads outside"],
    [{ "a\\..\\..\\game.c": c }, "leads outside"],
    [{ "game.c": link }, "is a link"],
    [{ [`${"a/".repeat(41)}game.c`]: c }, "nest more than 40 deep"],
  ];

  test.each(refused)("the download is refused: %#", async (files, reason) => {
    await expect(open(asZip({ "a.c": c, ...files }))).rejects.toThrow(reason);
  });

  const flipped = zipOf({ "game.c": [Buffer.from(c), { level: 0 }] });
  flipped[flipped.indexOf("main")] = 77;
  const overstated = zipOf({ "game.c": c });
  overstated.writeUInt32LE(11 * 1024 * 1024, overstated.indexOf("PK\x01\x02") + 24);
  const understated = zipOf({ "game.c": c.repeat(1000) });
  understated.writeUInt32LE(10, understated.indexOf("PK\x01\x02") + 24);

  test.each([
    ...refused.map(([files, reason]) => [reason, zipOf(files)]),
    ["damaged", Buffer.from("not a zip")],
    ["checksum", flipped],
    ["larger than 10 MB", overstated],
    ["too many bytes", understated],
    ["zips nest more than 3 deep", nested(3)],
    ["more than 2000 files", zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.c`, ""])))],
  ])("an inner one costs only its student: %s", async (reason, zip) => {
    const { students } = await open(asZip({ "a.zip": nested(2), "b.zip": zip }));
    expect(students["a.zip"].files).toEqual({ "game.c": c });
    expect(students["b.zip"]).toMatchObject({ leftOut: [expect.stringContaining(reason)] });
    expect(students["b.zip"].files).toEqual({});
  });
});

test("Dropbox's entry for the top folder leads nowhere", async () => {
  const { students } = await open(asZip({ "/": "", "a.zip": zipOf({ "/": "", "game.c": c }), "b.c": c }));
  expect(students["a.zip"].files).toEqual({ "game.c": c });
});

test("a link in a folder is named and never read", async () => {
  const folder = folderOf({ "a/game.c": c, "b/": "", "c/game.c": c });
  symlinkSync(join(folder, "a/game.c"), join(folder, "b/game.c"));
  const { b } = (await open(folder)).students;
  expect([b.files, b.leftOut]).toEqual([{}, [expect.stringContaining("game.c is a link")]]);
});

test("a path can name a student, an attempt and a file inside a download", async () => {
  const zip = asZip({
    "Lab_one_attempt_2026-03-01-10-00-00_game.c": program("first"),
    "Lab_one_attempt_2026-03-02-10-00-00_game.c": program("second"),
  });
  const text = async (path) => Buffer.from((await openSubmission(join(zip, path), "game")).files[0].bytes).toString();
  expect([await text("one"), await text("one@1")]).toEqual([program("second"), program("first")]);
  expect((await openSubmission(join(zip, "one/game.c"), "game")).chosenFile).toBe("game.c");
  for (const path of ["two", "one@3", "one@0", "one/other.c"]) {
    await expect(text(path)).rejects.toThrow("There is no file or folder");
  }
});

test("a file brings the code that it imports and the recording, and nothing else", async () => {
  const beside = {
    "help.h": '#include "more.h"',
    "help.c": "",
    "more.h": "",
    "stdio.c": c,
    "other.c": c,
    typescript: "",
  };
  const folder = folderOf({ "game.c": `#include <stdio.h>\n#include "help.h"\n${c}`, ...beside });
  const { files, chosenFile } = await openSubmission(join(folder, "game.c"), "game");
  expect(files.map(({ path }) => path)).toEqual(["game.c", "help.c", "help.h", "more.h", "typescript"]);
  expect(chosenFile).toBe("game.c");
});

test("a student with only litter, an empty file or another kind of archive still appears", async () => {
  const { ids, students } = await open(asZip({ "a/.DS_Store": "", "b/game.rar": "Rar!", "c/game.c": c }));
  expect(ids).toEqual(["a", "b", "c"]);
  expect(students.b.leftOut).toEqual(["game.rar is not a zip, so it was not opened."]);
  expect((await open(folderOf({ "a/game.c": "", "b/game.c": c }))).ids).toEqual(["a", "b"]);
});

test.each([
  ["game-2.c.txt", "game.c.txt"],
  ["game-0b1e4c52-7d3a-4f60-9a18-123456789012.c", "game.c"],
])("Canvas's repeated name %s is %s again", async (repeated, plain) => {
  const { students } = await open(folderOf({ [`one_11_21_${plain}`]: c, [`one_11_22_${repeated}`]: program("new") }));
  expect(students.one_11.files).toEqual({ [plain]: program("new") });
});
