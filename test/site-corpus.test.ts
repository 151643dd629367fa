// A sample of the corpus by default. HILO_SITE_CORPUS is a pattern for the names to compare instead: `.` takes them all.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gradePath } from "@hilo/grader/testing";
import { guess } from "@hilo/guess";
import { thinking } from "@hilo/thinking";
import { veryClose } from "@hilo/very-close";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readSubmission } from "../grader/src/grading/submission/read.ts";
import { describeWith } from "../grader/test/support/tools.ts";
import { root } from "./support/hilo.ts";
import { gradeOnPage, marksOf, useSites } from "./support/site.ts";

const pattern = process.env.HILO_SITE_CORPUS;
const SAMPLE_STEP = 90;

const courses = { guess, thinking, "very-close": veryClose };
const folders = [...Object.keys(courses).map((id) => [id, `phases/${id}/test/corpus`]), ["guess", "test/corpus"]];

const programs = folders
  .flatMap(([id, folder]) =>
    Object.entries(JSON.parse(readFileSync(join(root, folder, "labels.json"), "utf8"))).map(([name, label]) => ({
      course: courses[label.course ?? id],
      name: `${folder.replace(/^phases\/|\/?test\/corpus/g, "") || "slips"}/${name}`,
      path: join(root, folder, name),
      phase: label.phase,
    })),
  )
  .filter(({ name }, at) => (pattern ? new RegExp(pattern).test(name) : at % SAMPLE_STEP === 0));

describeWith(["Chromium"], "in Chromium", () => {
  const sites = useSites();
  const unchecked = [];
  const pages = {};
  beforeAll(async () => {
    for (const id of new Set(programs.map(({ course }) => course.id))) {
      pages[id] = await sites.browser.newPage();
      await pages[id].goto(await sites.write(id, ["--course", id]));
    }
  }, 900_000);

  test.for(programs.map((each) => [each.name, each]))(
    "%s gets the command line's marks, or none",
    async ([name, { course, path, phase }]) => {
      const [native, inBrowser] = await Promise.all([
        gradePath(course, path, { phases: course.phases.slice(0, phase) }),
        gradeOnPage(pages[course.id], await readSubmission(path), { phase }),
      ]);
      if (inBrowser.problem?.diagnosis.startsWith("not-in-browser-")) {
        unchecked.push(name);
        if (pattern) console.log(inBrowser.problem.message, inBrowser.problem.toolOutput ?? "");
        expect(inBrowser.score).toBeNull();
      } else expect(marksOf(inBrowser), JSON.stringify(inBrowser.problem)).toEqual(marksOf(native));
    },
  );

  afterAll(() => {
    if (pattern) console.log([`${unchecked.length} of ${programs.length} cannot be checked.`, ...unchecked].join("\n"));
    expect(unchecked.length).toBeLessThanOrEqual(Math.max(1, programs.length * 0.03));
  });
});
