import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addFiles, parseCsv } from "../grader/test/support/class-files.ts";
import { root } from "./support/hilo.ts";
import { commit, due } from "./support/made-up-class.ts";
import { deskWith, programs } from "./support/review.ts";

const { right, swapped, broken } = programs;
const config = (settings) => ({ "hilo.config.json": JSON.stringify({ version: 1, ...settings }) });
const column = (text, name) => parseCsv(text).map((row) => row[name]);

test("a kill in mid-review loses no decision, and the next review carries on", async () => {
  const ids = Array.from({ length: 12 }, (_, at) => `student-${at + 10}`);
  const { grade, review, read, marks } = deskWith(Object.fromEntries(ids.map((id) => [`class/${id}/game.py`, broken])));
  await grade("class");
  const totals = () => column(read("marks/gradebook.csv"), "score").map(Number);
  for (const [round, delay] of [0, 3, 400].entries()) {
    const { decide, stop } = await review();
    const first = round * 4;
    for (const at of [first, first + 1, first + 2]) expect((await decide(ids[at], "total", `${at + 1}`)).ok).toBe(true);
    const racing = decide(ids[first + 3], "total", `${first + 4}`).catch(() => undefined);
    await new Promise((wake) => setTimeout(wake, delay));
    await stop("SIGKILL");
    const saved = column(read("marks/overrides.csv"), "student");
    expect(saved).toEqual(expect.arrayContaining(ids.slice(first, first + ((await racing)?.ok ? 4 : 3))));
  }
  const saved = new Set(column(read("marks/overrides.csv"), "student"));
  const expected = ids.map((id, at) => (saved.has(id) ? at + 1 : 0));
  const { output, stop } = await review();
  expect(output()).toContain(`${ids.length - saved.size} to review`);
  await stop();
  expect([totals(), Object.values(marks()).map(({ score }) => score)]).toEqual([expected, expected]);
  await grade("class");
  expect(totals()).toEqual(expected);
});

test("decisions are taken only from the review's own page, and only good ones", async () => {
  const { cwd, grade, review } = deskWith({ "class/a/game.py": broken, "class/b/game.py": broken });
  await grade("class");
  const { address, decide } = await review();
  const { origin, hostname } = new URL(address);
  const body = JSON.stringify({ students: ["a"], check: "total", points: "1", reason: "" });
  const status = (url, headers, method = "POST") =>
    new Promise((done, failed) => {
      const sent = request(url, { method, headers }, (response) => done(response.resume().statusCode));
      sent.on("error", failed).end(method === "POST" ? body : undefined);
    });
  const own = { Origin: origin, "Content-Type": "application/json" };
  const refused = await Promise.all([
    status(`${origin}/`, {}, "GET"),
    status(address, { Host: "elsewhere.example" }, "GET"),
    status(`${origin}/${"0".repeat(32)}/decide`, own),
    status(`${address}decide`, { ...own, Origin: "http://elsewhere.example" }),
    status(`${address}decide`, { "Content-Type": "application/json" }),
    status(`${address}decide`, { ...own, "Content-Type": "text/plain" }),
  ]);
  expect([hostname, new Set(refused)]).toEqual(["127.0.0.1", new Set([403])]);
  expect(await (await decide("a", "total", "36")).text()).toContain("at most 35");
  expect(await (await decide("a", "file", "../b/game.py")).text()).toContain("has no program");
  expect(existsSync(join(cwd, "marks/overrides.csv"))).toBe(false);
  expect(await status(`${address}decide`, own)).toBe(200);
});

test("a total that hides an appeal waits for a choice, and the instructor's file keeps its form", async () => {
  const written =
    "\uFEFFWeek 3\r\nPoints;Student;Check;Reason;Seen by\r\n20;a;total;Late;me\r\n30;b;total;A colon;me\r\n4;a;feedback.low;Appeal;";
  const { cwd, grade, review, read, marks } = deskWith({
    "class/a/game.py": swapped,
    "class/b/game.py": broken,
    "mine.csv": written,
  });
  await grade("class", "--overrides", "mine.csv");
  expect(column(read("marks/gradebook.csv"), "review")).toEqual([
    expect.stringContaining("hides your decision on feedback.low"),
    "",
  ]);
  const appealed = marks().a.override.originalScore;
  const state = () => parseCsv(read("marks/gradebook.csv")).map(({ score, review }) => [Number(score), review])[0];
  const { send, decide, stop } = await review();

  await send("remove", { student: "a", check: "total" });
  expect([state(), read("mine.csv")]).toEqual([[appealed, ""], written.replace("20;a;total;Late;me\r\n", "")]);
  await send("undo");
  expect(read("mine.csv")).toBe(written);
  await decide("a", "accept");
  expect(state()).toEqual([20, ""]);
  await decide(["a", "b"], "comment", "", '= is not "=="; see me');
  expect(read("mine.csv")).toContain(`Appeal;\r\n;a;accept;;\r\n;a;comment;"'= is not ""==""; see me";\r\n`);

  writeFileSync(join(cwd, "mine.csv"), `${read("mine.csv")}4;a;feedback.high;Another appeal;\r\n`);
  expect(await (await send("undo")).text()).toContain("changed by hand");
  await decide("b", "accept");
  expect(state()).toEqual([20, expect.stringContaining("feedback.low, feedback.high")]);
  await stop();
  expect(read("marks/feedback/b.html")).toContain("= is not &#34;==&#34;; see me");
});

test("without the download a review still decides, and it never drops decisions that it cannot find", async () => {
  const { cwd, run, grade, review, read } = deskWith({
    "class/a/one.py": right,
    "class/a/two.py": swapped,
    "class/b/game.py": broken,
    "mine.csv": "student,file\n",
  });
  await grade("class", "--overrides", "mine.csv");
  rmSync(join(cwd, "class"), { recursive: true });
  const { decide, stop, output } = await review("marks");
  await decide("a", "file", "one.py");
  await decide("b", "total", "5");
  await stop();
  expect(output()).toContain("takes effect when you grade again");
  expect(read("mine.csv")).toBe("student,file,check,points,reason\na,,file,one.py,\nb,,total,5,\n");
  expect(column(read("marks/gradebook.csv"), "score")).toEqual(["", "5"]);
  rmSync(join(cwd, "mine.csv"));
  expect(await run("review", "marks")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--overrides") });
});

test("a review that is left open does not write its old marks over a later run's", async () => {
  const { cwd, grade, review, read } = deskWith({ "class/a/game.py": broken, "class/b/game.py": broken });
  await grade("class");
  const { decide, stop } = await review();
  addFiles(cwd, { "class/b/game.py": right });
  await grade("class");
  expect(await (await decide("a", "total", "5")).text()).toContain("start the review again");
  await stop();
  expect(column(read("marks/gradebook.csv"), "score")).toEqual(["0", "35"]);
  await (await review()).stop();
  expect(column(read("marks/gradebook.csv"), "score")).toEqual(["5", "35"]);
});

test("a review's decisions are not carried into another assignment", async () => {
  const { cwd, grade } = deskWith({ "class/a/game.py": broken, "class/b/game.py": broken });
  await grade("class");
  addFiles(cwd, { "marks/overrides.csv": "student,check,points,reason\na,total,5,\n" });
  expect(await grade("class", "--phase", "2")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("other phases"),
  });
});

test("the rubric is left out of the CI formats, and Classroom 50's student reads the cause", async () => {
  const rubric = [{ id: "style", title: "Style", points: 5 }];
  const { cwd, run, read } = deskWith({ "work/game.py": swapped, ...config({ rubric }) });
  commit(cwd, "2026-10-05T09:00:00Z");
  const grade = async (format) =>
    JSON.parse((await run("grade", "work", "--single", "--no-lines", "--phase", "3", "--format", format)).stdout);
  const [own] = (await grade("json")).submissions;
  expect(own).toMatchObject({ maxScore: 40, rubric: [{ points: null }] });
  expect(await grade("classroom50")).toMatchObject({
    score: own.score,
    "max-score": 35,
    datetime: "2026-10-05T09:00:00Z",
  });
  const { cause, game } = own.phases[2].checks.find((check) => check.cause);
  const release = read("release-body.md").replace(/\s+/g, " ");
  for (const text of [cause, `[[${game.turns[0].input}]]`]) expect(release).toContain(text);
});

test("typed text that is no program has no mark", async () => {
  const page = (text) => `<html><body><pre>${text.replaceAll("<", "&lt;")}</pre></body></html>`;
  const texts = { 1: right, 2: broken, 3: "See my e-mail." };
  const files = Object.entries(texts).map(([id, text]) => [
    `download/A_${id}_assignsubmission_onlinetext/onlinetext.html`,
    page(text),
  ]);
  const { grade, marks } = deskWith(Object.fromEntries(files));
  await grade("download");
  expect(Object.values(marks()).map(({ score }) => score)).toEqual([35, null, null]);
});

describe("clones", () => {
  const starter = readFileSync(join(root, "phases/01-secret/starter/game.c"), "utf8");
  const [onTime, late] = ["2026-10-05T09:00:00Z", "2026-10-07T09:00:00Z"];

  function classroom(settings) {
    const desk = deskWith(config(settings));
    const histories = {
      mended: [{ "game.py": swapped }, { "game.py": right }],
      spoilt: [{ "game.py": right }, { "game.py": broken }],
      tardy: [{ "game.c": starter.replaceAll("\n", "\r\n") }, { "mine.py": right }],
    };
    for (const [name, steps] of Object.entries(histories)) {
      const folder = join(desk.cwd, "lab-submissions", `lab-${name}`);
      for (const [at, files] of steps.entries()) {
        addFiles(folder, files);
        commit(folder, at === 0 ? onTime : late);
      }
    }
    const summary = () => Object.values(desk.marks()).map(({ score, late }) => (late ? `${score} late` : score));
    return { ...desk, summary };
  }

  test("the last commit on time counts, its replay runs, and the clone's own settings run nothing", async () => {
    const { cwd, grade, run, marks, summary } = classroom({});
    const sign = join(cwd, "ran");
    const settings = ["core.fsmonitor", "core.pager", "core.alternateRefsCommand", "gpg.program"].map((key) => {
      const [section, name] = key.split(".");
      return `[${section}]\n${name} = touch ${sign}\n`;
    });
    // git stops at the last line, so marks at all show that the file was never read.
    addFiles(cwd, { "lab-submissions/lab-mended/.git/config": `${settings.join("")}not a setting [` });
    mkdirSync(join(cwd, "lab-submissions/lab-unread/.git"), { recursive: true });
    await grade("lab-submissions", "--due", due);
    const { "lab-mended": mended, "lab-unread": unread } = marks();
    expect([summary().slice(1, 3), existsSync(sign)]).toEqual([[35, "35 late"], false]);
    expect([mended.score < 35, mended.late, unread.notes[0].kind]).toEqual([true, undefined, "unread-history"]);
    const { replayParts } = mended.phases[2].checks.find(({ id }) => id === "feedback.low");
    expect((await run("play", replayParts.path, ...replayParts.args)).stdout).toContain("Too high!");
  });

  test("with a penalty the best attempt after it counts, and an extension in the review can change which", async () => {
    const { grade, review, summary, read } = classroom({ late: { percentPerDay: 40, mostPercent: 60 } });
    await grade("lab-submissions", "--due", due);
    expect(summary()).toEqual([expect.any(Number), 35, "14 late"]);
    expect(read("marks/feedback/lab-tardy.html")).toContain("2 days late: 60% was taken from 35.");
    const { decide, stop } = await review();
    await decide("lab-mended", "late", "0", "Extension");
    await decide("lab-spoilt", "late", "10");
    await decide("lab-tardy", "total", "33");
    await stop();
    expect(summary()).toEqual(["35 late", 35, "33 late"]);
  });
});
