import { expect, test } from "vitest";
import { useBrowser } from "../grader/test/support/browser.ts";
import { parseCsv } from "../grader/test/support/class-files.ts";
import { sampled } from "../grader/test/support/sampled.ts";
import { describeWith } from "../grader/test/support/tools.ts";
import { classOf, due, lmses } from "./support/made-up-class.ts";
import { deskWith, keyboardOf } from "./support/review.ts";

const config = {
  version: 1,
  rubric: [{ id: "style", title: "Names and layout", points: 5 }],
  late: { percentPerDay: 10, graceMinutes: 15, mostPercent: 50 },
};
/** Both work alone. The first wins 4 points on appeal, and the second is late and has an extension. */
const [appellant, extended] = [64, 82];
const chosen = sampled(Object.entries(lmses), 6);

function expectedCell({ at, work, when, isExcused, earlier }, { hasCells, hasGroups, namesMembers }, swapped) {
  if (hasCells && isExcused) return "EX";
  if (work === "none") return (hasCells && earlier) || (hasGroups && !namesMembers ? "" : "0");
  if (work === "broken") return "30";
  const earned = (work === "swapped" ? swapped : 35) + 4 + (at === appellant ? 4 : 0);
  return `${when === "late" && at !== extended ? (earned * 80) / 100 : earned}`;
}

describeWith(["Chromium", "Python", "git"], "from the download to the gradebook", () => {
  const open = useBrowser();

  test.each(chosen)("%s", { timeout: 600_000 }, async (_, lms) => {
    const students = classOf(lms.hasGroups);
    const { cwd, grade, review, read, marks } = deskWith({ "hilo.config.json": JSON.stringify(config) });
    lms.make(cwd, students);
    const flags = [lms.path ?? "download.zip", ...lms.flags, "--due", due];
    const cells = () => lms.cellsAfter(parseCsv(read(`marks/${lms.file}`)), students);
    expect((await grade(...flags)).stdout).toContain("Needs review");
    const swapped = Object.values(marks()).find(({ id, student }) => /sample064|up-064/i.test(id + student.name)).score;
    expect(swapped).toBeLessThan(35);
    // Until the rubric is marked, nobody who handed in work has a mark.
    const handedIn = students.filter(({ work }) => work !== "none");
    const unchanged = ({ isExcused, earlier }) => (lms.hasCells ? (isExcused ? "EX" : earlier) : "");
    expect(cells().filter((_, at) => students[at].work !== "none")).toEqual(handedIn.map(unchanged));

    const { address, stop } = await review();
    const { page, trouble } = await open(address, { viewport: { width: 1400, height: 900 } });
    const { press, enter, open: openStudent, close } = keyboardOf(page);
    await page.waitForSelector("dialog[open] .item");
    for (let decisions = 0; await page.isVisible("dialog"); decisions += 1) {
      expect(decisions).toBeLessThan(30);
      const findings = await page.innerText(".item > .problem");
      if (await page.isVisible("#everyone")) await press("e");
      if (findings.includes("More than one file")) await press("2");
      else if (/game\.py:\d+/.test(findings)) await enter("p", "30", "Only a colon was missing");
      else if (findings.includes("not say by how much")) await enter("l", "20");
      else if (findings.includes("To be marked by hand")) await enter("r", "4");
      else await press("a");
    }
    expect(await page.innerText("#queue")).toContain("The queue is empty");

    await openStudent(students[appellant].last);
    await press("p");
    await page.selectOption("select", "feedback.low");
    await page.fill("[name=points]", "4");
    await page.fill("[name=reason]", "Appeal upheld");
    await press("Enter");
    await close();
    await openStudent(students[extended].last);
    await enter("l", "0", "Extension");
    await enter("p", "1");
    await press("u");

    expect(cells()).toEqual(students.map((one) => expectedCell(one, lms, swapped)));
    if (lms.file === "moodle.csv") {
      const withoutGrades = (text) => text.replace(/[\d.]*,40\.00,/g, "");
      expect(withoutGrades(read("marks/moodle.csv"))).toBe(withoutGrades(read("Grades.csv")));
    }
    expect([await stop(), trouble]).toEqual([[0, null], []]);
    const set = () => [read(`marks/${lms.file}`), read("marks/gradebook.csv"), marks()];
    const reviewed = set();
    expect((await grade(...flags)).stderr).toContain("Using the decisions in marks/overrides.csv.");
    expect(set()).toEqual(reviewed);
  });
});
