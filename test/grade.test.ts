import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { grade as gradeFromScript } from "../bin/index.ts";
import { addFiles, folderOf, unzipSync, zipOf } from "../grader/test/support/class-files.ts";
import { hilo, root } from "./support/hilo.ts";

// Three phases are worth 35 points, and keep these runs short.
const right = readFileSync(join(root, "solutions/03-feedback/game.c"), "utf8");
const wrong = right.replace("Correct!", "Yes, you won!");
const broken = right.replace("return 0;", "return 0");

function instructorWith(files) {
  const cwd = folderOf(files);
  // Several tests grade the same work, and each has to start with no saved result.
  const cache = { HILO_CACHE_DIR: folderOf() };
  const run = (args, env) => hilo(args, { cwd, env: { ...cache, ...env } });
  const grade = (...args) => run(["grade", "--phase", "3", "--sandbox", "off", ...args]);
  const json = async (...args) => {
    const outcome = await grade("--format", "json", ...args);
    const result = JSON.parse(outcome.stdout);
    return { ...outcome, result, ...Object.fromEntries(result.submissions.map((one) => [one.id, one])) };
  };
  return { cwd, run, grade, json, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

test("work that is named for another course is pointed out, unless the course was chosen", async () => {
  const { grade } = instructorWith({ "mine.zip": zipOf({ "thinking.c": right }) });
  expect((await grade("mine.zip")).stderr).toContain("--course thinking");
  expect((await grade("mine.zip", "--course", "guess")).stderr).toBe("");
});

describe("exit codes", () => {
  test("0 for a pass or a graded class, 1 for falling short, 2 for no mark", async () => {
    const { grade } = instructorWith({
      "class/a.c": right,
      "class/b.c": wrong,
      "mine.zip": zipOf({ "game.c": right, typescript: "" }),
    });
    const commands = [["mine.zip"], ["class/b.c"], ["class"], ["class", "--min-score", "33"], ["class", "--single"]];
    const outcomes = await Promise.all(commands.map((args) => grade(...args)));
    expect(outcomes.map(({ exitCode }) => exitCode)).toEqual([0, 1, 0, 1, 2]);
    expect(outcomes[3].stderr).toContain("Under --min-score 33: b.c.");
  });

  test("a missing path or compiler is one sentence", async () => {
    const { run } = instructorWith({ "game.c": right });
    const outcomes = await Promise.all([
      run(["grade", "gone.c"]),
      run(["grade", "game.c"], { CC: "no-such-compiler" }),
    ]);
    expect(outcomes).toEqual([
      { exitCode: 2, stdout: "", stderr: "There is no file or folder at gone.c.\n" },
      { exitCode: 2, stdout: "", stderr: expect.stringMatching(/^.*no-such-compiler.*\n$/) },
    ]);
  });
});

test("with no path it takes submissions/, else work/, and says which", async () => {
  const { cwd, json } = instructorWith({ "work/game.c": right });
  expect(await json()).toMatchObject({ stderr: "Grading work\n", work: { score: 35 } });
  addFiles(cwd, { "submissions/a.docx": "", "submissions/b.docx": "" });
  expect(await json()).toMatchObject({ stderr: "Grading submissions\n", "b.docx": { status: "no-program" } });
});

test("a Canvas download becomes an import file and feedback under its own names", async () => {
  const { cwd, json, run, read } = instructorWith({
    "submissions.zip": zipOf({
      "onestudent_11_91_game-1.c": right,
      "twostudent_LATE_12_92_mine.zip": zipOf({
        "game.c": wrong,
        "old/first try.c": broken,
        "hilo.config.json": '{"version":1,"points":{"feedback.transcript":0}}',
      }),
      "threestudent_13_93_game.zip": "damaged",
    }),
    "roster.csv":
      'Student,ID,SIS User ID\n"One, Student",11,\n"Two, Student",12,\n"Three, Student",13,\n"Four, Student",14,\n',
  });
  const outcome = await json(
    "submissions.zip",
    "--roster",
    "roster.csv",
    "--out",
    "marks",
    "--out-of",
    "7",
    "--column",
    "Lab",
  );
  expect(outcome).toMatchObject({
    exitCode: 2,
    twostudent_12: { late: true, notes: [{ message: expect.stringContaining("hilo.config.json, old/first try.c") }] },
    14: { problem: { diagnosis: "not-submitted" } },
  });
  expect(read("marks/canvas.csv").split("\n").slice(1)).toEqual([
    "Points Possible,,,,,7",
    '"Four, Student",14,,,,0',
    '"One, Student",11,,,,7',
    '"Two, Student",12,,,,6.4',
    "",
  ]);
  const pages = unzipSync(readFileSync(join(cwd, "marks/feedback.zip")));
  const page = Buffer.from(pages["twostudent_LATE_12_92_mine.zip.feedback.html"]).toString();
  expect(page).toBe(read("marks/feedback/twostudent_12.html"));
  expect(page).not.toContain("onestudent");
  const replayOf = ({ twostudent_12 }) => twostudent_12.phases[2].checks.find(({ replay }) => replay).replay;
  const replay = replayOf(outcome);
  expect((await run(replay.split(" ").slice(1))).stdout).toContain("Yes, you won!");
  expect(page).toContain(`>${replay.replace(" submissions.zip/twostudent_12", "")}<`);

  renameSync(join(cwd, "submissions.zip"), join(cwd, "submissions (1).zip"));
  const again = await json("submissions (1).zip");
  expect(again.stderr).toContain("3 of 3 results came from the cache.");
  expect(replayOf(again)).toBe(replay.replace(/submissions\S+/, "'submissions (1).zip/twostudent_12'"));
});

test("a Moodle worksheet is filled in, or refused before anything is written", async () => {
  const { cwd, grade, read } = instructorWith({
    "download/Student One_7_assignsubmission_file/game.c": right,
    "sheet.csv": "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Student One,,20.00\n",
  });
  const args = ["download", "--worksheet", "sheet.csv", "--out", "marks"];
  expect(await grade(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--out-of 20") });
  expect(readdirSync(cwd)).not.toContain("marks");
  await grade(...args, "--out-of", "20");
  expect(read("marks/moodle.csv")).toContain("Participant 7,Student One,20,20.00");
});

test("a Gradescope export is read by the built command, and --due flags its late work", async () => {
  const submitter = (name, day) =>
    `:submitters: [{ ":email": ${name}@example.edu }]\n  :created_at: 2026-03-0${day} 17:34:00 Z`;
  const { json } = instructorWith({
    "export/submission_metadata.yml": `submission_1:\n  ${submitter("a", 1)}\nsubmission_2:\n  ${submitter("b", 2)}\n`,
    "export/submission_1/game.c": right,
    "export/submission_2/game.c": broken,
  });
  const { result, stderr } = await json("export", "--due", "2026-03-01 Asia/Amman");
  expect(stderr).toContain("2026-03-01T20:59:59.999Z");
  expect(result.submissions.map(({ id, score, late }) => [id, score, late])).toEqual([
    ["a@example.edu", 35, undefined],
    ["b@example.edu", 0, true],
  ]);
});

test("an empty --out is refused, not taken for the current folder", async () => {
  const cwd = folderOf();
  const { stderr, exitCode } = await hilo(["grade", "--out", ""], { cwd });
  expect([exitCode, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining("must name a folder"), []]);
});

test("a download among the students' folders is named as one", async () => {
  const program = "int main(void) { return 0; }";
  const download = zipOf({ "one_11_21_game.c": program, "two_12_22_game.c": `${program}\n` });
  const folder = folderOf({ "a/game.c": program, "b/game.c": program, "submissions.zip": download });
  const { stdout } = await hilo(["grade", folder, "--phase", "1", "--sandbox", "off", "--format", "json"]);
  expect(JSON.parse(stdout).submissions.at(-1)).toMatchObject({ score: null, notes: [{ kind: "inner-download" }] });
});

test("an --out folder inside the class never becomes a student", async () => {
  const { json } = instructorWith({ "a/notes.txt": "", "b/notes.txt": "" });
  const first = await json(".", "--out", "term/marks");
  expect((await json(".", "--out", "term/marks")).stdout).toBe(first.stdout);
  expect((await json(".")).result).toEqual({
    ...first.result,
    unassigned: [expect.objectContaining({ file: "term" })],
  });
});

test("overrides count, survive a regrade, and are flagged when the work changes", async () => {
  const rows = [
    "a,feedback.transcript,3,Your words are fine",
    "b,secret.draws,2,Nearly",
    "c,file,two.c,As you asked",
    "d,total,30,Seen in class",
  ];
  const { cwd, json, read } = instructorWith({
    "class/a/game.c": wrong,
    "class/b/game.c": broken,
    "class/c/one.c": wrong,
    "class/c/two.c": right,
    "class/d/game.rar": "",
    "overrides.csv": `student,check,points,reason\n${rows.join("\n")}`,
  });
  const args = ["class", "--overrides", "overrides.csv", "--out", "marks"];
  const first = await json(...args);
  expect([first.exitCode, ...first.result.submissions.map(({ score }) => score)]).toEqual([0, 35, 2, 35, 30]);
  for (const row of rows) expect(read(`marks/feedback/${row[0]}.html`)).toContain(row.split(",")[3]);
  expect(first.stdout).not.toContain('"stale"');

  const appeal = await json("class/a", "--overrides", "overrides.csv");
  expect(appeal.result.submissions).toEqual([first.a]);

  addFiles(cwd, { "class/a/game.c": `${wrong}// again\n` });
  const second = await json(...args);
  expect(second.stderr).toContain("3 of 4 results came from the cache.");
  expect(second.a.phases[2].checks.at(-1)).toMatchObject({ points: 3, override: { originalPoints: 0, stale: true } });
  expect(second.result.submissions.slice(1)).toEqual(first.result.submissions.slice(1));
  expect(read(`marks/previous/${readdirSync(join(cwd, "marks/previous"))[0]}/results.json`)).toBe(first.stdout);
});

test("the cache answers only for the same settings and compiler, and keeps no error", async () => {
  const { run } = instructorWith({
    "class/a.c": right,
    "class/b.c": broken,
    "points.json": '{"version":1,"points":{"secret.draws":9}}',
  });
  const isCached = async (args, env) =>
    (await run(["grade", "class", "--phase", "1", "--sandbox", "off", ...args], env)).stderr.includes("from the cache");
  expect(await isCached([], { CC: "no-such-compiler" })).toBe(false);
  expect([await isCached([]), await isCached([])]).toEqual([false, true]);
  const changes = [["--no-cache"], ["--seed", "2"], ["--strict"], ["--locale", "ar"], ["--config", "points.json"]];
  expect(await Promise.all(changes.map((args) => isCached(args)))).toEqual(changes.map(() => false));
  expect(await isCached([], { CC: "cc -O1" })).toBe(false);
});

test("merged shards are byte for byte one run, and wrong sets are refused", async () => {
  const { cwd, grade, run } = instructorWith({
    "class/a.c": right,
    "class/b.c": wrong,
    "class/c.c": broken,
    "class/notes.md": "",
    "roster.csv": "id\na\nb\nc\nd\n",
  });
  const json = async (...args) =>
    (await grade("class", "--roster", "roster.csv", "--similarity", "--out-of", "10", "--format", "json", ...args))
      .stdout;
  const whole = await json();
  addFiles(cwd, { whole, one: await json("--shard", "1/2"), two: await json("--shard", "2/2") });
  addFiles(cwd, { "class/a.c": wrong });
  addFiles(cwd, { changed: await json("--shard", "2/2") });
  expect(await run(["merge", "two", "one", "--format", "json"])).toMatchObject({ exitCode: 0, stdout: whole });
  const refusals = {
    "Shard 2/2 is missing": ["one"],
    "Shard 1/2 is given twice": ["one", "two", "one"],
    "changed does not belong with one": ["one", "changed"],
    "whole is not a shard": ["whole"],
    "roster.csv is not a result": ["roster.csv"],
  };
  for (const [message, files] of Object.entries(refusals)) {
    expect(await run(["merge", ...files])).toEqual({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
});

test("grade() gives a script the result", async () => {
  const path = join(folderOf({ "game.c": wrong }), "game.c");
  expect(await gradeFromScript(path, { phase: 3 })).toMatchObject({ course: "guess", submissions: [{ score: 32 }] });
  await expect(gradeFromScript(`${path}pp`)).rejects.toThrow("There is no file or folder");
});
