import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderClassReport } from "../src/reports/html/class-report.ts";
import { renderFeedbackPage } from "../src/reports/html/feedback-page.ts";
import { renderLessonPage } from "../src/reports/html/lesson-page.ts";
import { hasBrowser, useBrowser } from "./support/browser.ts";
import { check, graded, phase, resultOf, resultsWith, ungraded, wrongReply } from "./support/sample-results.ts";

const source = (id) => [{ path: "game.c", text: `// by ${id}\nint main(void) {\n  return 0;\n}\n` }];
const student = (id, reply, later = check("loop.stops"), fields = {}) =>
  graded(id, [phase(1, "reply", [reply]), phase(2, "loop", [later])], { sources: source(id), ...fields });
const notStarted = check("loop.stops", { status: "fail", diagnosis: "no-loop", cause: "There is no loop." });
const overridden = { ...wrongReply, points: 4.5, override: { reason: "Agreed in class", originalPoints: 0 } };
const submissions = [
  student("sample-10", check("reply.low"), undefined, { student: { name: "Zoë Sample" } }),
  student("sample-2", wrongReply, notStarted),
  student("sample-3", overridden, undefined, {
    notes: [{ kind: "attempt", message: "A later attempt", review: true }],
  }),
  ungraded("sample-broken", "build-failed", { toolOutput: "game.c:3: expected ';'" }),
  ungraded("sample-two-programs", "ambiguous", { candidates: ["a.c", "b.c"] }),
  ungraded("sample-absent", "no-program", { diagnosis: "not-submitted" }),
];
const place = { file: "game.c", lines: [2, 3] };
const similarity = [{ left: "sample-2", right: "sample-3", similarity: 0.9, matches: [{ left: place, right: place }] }];
const result = resultOf(submissions, { similarity });
const phone = { viewport: { width: 340, height: 700 } };

function pagesWith(text, locale = "en") {
  const all = { ...resultsWith(text, true)[0], locale };
  const [first] = all.submissions;
  first.override = { reason: text, originalScore: 0 };
  first.chosenFile = { path: text, reason: text };
  all.similarity = [{ left: text, right: text, similarity: 1, matches: [] }];
  return [
    renderClassReport(all),
    ...all.submissions.map((submission) => renderFeedbackPage(all, submission)),
    renderLessonPage({ locale, lessonMarkdown: "# Lesson", submission: first, hints: [text] }),
  ];
}

test("a user's text adds no element and no attribute", () => {
  const skeleton = (page) => page.match(/<\/?(?!\/?(?:bdi|span)\b)[\w!]+|[\w-]+="/g).filter((one) => one !== 'dir="');
  const pieces = fc.constantFrom("<b>", "</script>", "<!--", '"', "'", " onclick=", "&", "\u202e", "\0", "ع", "$&");
  const texts = fc.array(pieces, { minLength: 1 }).map((parts) => `x${parts.join("")}`);
  const property = fc.property(texts, fc.constantFrom("en", "ar"), (text, locale) => {
    expect(pagesWith(text, locale).map(skeleton)).toEqual(pagesWith("plain", locale).map(skeleton));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a feedback page shows the override, and nothing of others or of the instructor's notes", () => {
  const page = renderFeedbackPage(result, submissions[2]);
  expect(page).toContain("points changed from 0 to 4.5");
  expect(page).toContain("Agreed in class");
  expect(new Set(page.match(/sample-[\w-]+/g))).toEqual(new Set(["sample-3"]));
  expect(page).not.toMatch(/A later attempt|look alike/);
});

test("mistakes that share an id but not a lesson are counted apart", () => {
  const wording = (id) => check(id, { status: "fail", kind: "wording", diagnosis: "wording-differs", cause: "Words." });
  const page = renderClassReport(
    resultOf([
      student("a", wording("reply.prompt")),
      student("b", wording("reply.menu")),
      ungraded("c", "build-failed", { explanation: "A semicolon is missing." }),
      ungraded("d", "build-failed", { explanation: "A name is unknown." }),
    ]),
  );
  expect(page.match(/(?<=count">)\d+/g)).toEqual(["1", "1", "1", "1"]);
});

test("no score is not shown as a number", () => {
  const page = renderFeedbackPage(result, submissions[4]);
  expect(page).toContain("neither a zero nor a pass");
  expect(page).not.toContain('class="score"');
});

describe.runIf(hasBrowser)("in Chromium", () => {
  const open = useBrowser();
  const column = (page, at) => page.locator(`tbody tr:not([hidden]) > :nth-child(${at})`).allTextContents();

  test("the report sums up the class", async () => {
    const { page, trouble } = await open(renderClassReport(result));
    expect(await page.locator("dd").allTextContents()).toEqual(["6", "1", "0/10", "3"]);
    const bars = await page.locator("#spread svg").evaluateAll((all) => all.map((bar) => bar.ariaLabel));
    expect(bars.filter((bar) => !bar.endsWith(": 0"))).toEqual(["0–9%: 3", "90–99%: 1", "100%: 1"]);
    expect(await page.locator(".rate > :last-child").allTextContents()).toEqual(["33%", "66%"]);
    // The student who stopped at the first phase has not made the second one's mistake.
    expect(await page.locator(".mistake code").allTextContents()).toEqual(["swapped", "build-failed"]);
    expect(await page.locator(".mistake .count").allTextContents()).toEqual(["2", "1"]);
    const toReview = await page.locator("#review li button").allTextContents();
    expect(toReview).toEqual(["sample-3", "sample-broken", "sample-two-programs"]);
    expect(trouble).toEqual([]);
  });

  test("the keyboard searches, sorts, and opens and closes a student", async () => {
    const { page } = await open(renderClassReport(result));
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.focus("#search");
    await press("Tab", "Tab", "Enter");
    expect(await column(page, 2)).toEqual(["0", "0", "0", "9.5", "10", "–"]);
    await press("Enter");
    expect(await column(page, 2)).toEqual(["10", "9.5", "0", "0", "0", "–"]);
    await page.fill("#search", "ZOE");
    expect(await column(page, 1)).toEqual(["Zoë Sample (sample-10)"]);
    await page.fill("#search", "swapped -2");
    await press(...Array(6).fill("Tab"), "Enter");
    expect(await page.innerText("dialog")).toMatch(/Guess: 50\nToo high![\s\S]*by sample-2/);
    await press("Escape");
    expect(await page.innerText(":focus")).toBe("sample-2");
  });

  test("a similar pair opens side by side", async () => {
    const { page } = await open(renderClassReport(result));
    await page.click("text=Compare");
    const [left, right] = await Promise.all(
      (await page.locator("dialog .listing").all()).map((one) => one.boundingBox()),
    );
    expect(right.y).toBe(left.y);
    expect(await page.locator("dialog mark").count()).toBe(4);
  });

  test("a large class is searched beyond the rows that are shown", async () => {
    const many = Array.from({ length: 400 }, (_, at) => student(`sample-${at}`, check("reply.low")));
    const { page } = await open(renderClassReport(resultOf(many)));
    expect(await page.innerText("output")).toBe("300/400");
    await page.fill("#search", "399");
    expect(await column(page, 1)).toEqual(["sample-399"]);
    await page.fill("#search", "");
    await page.click("#show-all");
    expect(await column(page, 1)).toHaveLength(400);
  });

  test("an empty class has a report", async () => {
    const { page, trouble } = await open(renderClassReport(resultOf([])));
    expect(await page.innerText("main")).not.toMatch(/NaN|undefined/);
    expect(trouble).toEqual([]);
  });

  test.each(["en", "ar"])("markup in names and output stays text, and fits a phone (%s)", async (locale) => {
    const text = `</script><img src=x onerror="console.log(1)">${"W".repeat(200)}`;
    for (const html of pagesWith(text, locale)) {
      const { page, trouble } = await open(html, phone);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
      if (html.includes("<dialog")) {
        await page.click("#review button");
        expect(await page.$eval("dialog", (box) => box.scrollWidth - box.clientWidth)).toBe(0);
      }
      expect(await page.innerText("body")).toContain(text);
      expect(await page.locator("img").count()).toBe(0);
      expect(trouble).toEqual([]);
    }
  });

  test("the policy stops a script that is not the page's own", async () => {
    const { page } = await open(renderClassReport(result).replace("<main>", "<script>window.ran = 1</script><main>"));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("Arabic runs right to left, and code and games left to right", async () => {
    const own = student("sample", { ...wrongReply, message: 'استدعِ srand(time(0)); ثم اطبع "Too low!" أو -1.' });
    const { page } = await open(renderFeedbackPage(resultOf([own], { locale: "ar" }), own));
    const directions = (selector) => page.$$eval(selector, (all) => all.map((one) => getComputedStyle(one).direction));
    expect(new Set(await directions("h2, .failure p"))).toEqual(new Set(["rtl"]));
    expect(new Set(await directions("pre, code"))).toEqual(new Set(["ltr"]));
    expect(await page.locator(".failure p bdi").allTextContents()).toEqual(["srand(time(0));", '"Too low!"', "-1"]);
  });

  test("a lesson is Markdown with no HTML of its own, and follows its file", async () => {
    const lessonMarkdown = "# One\n\n`a < b` &amp; <i>c</i> [d](javascript:e) ![f](g.png)\n\n```c\n#include <h>\n```";
    const { page, trouble, file } = await open(renderLessonPage({ locale: "en", lessonMarkdown }));
    expect(await page.innerText("article p")).toBe("a < b & <i>c</i> d f");
    expect(await page.innerText("pre")).toBe("#include <h>");
    expect(await page.locator("a, i").count()).toBe(0);
    writeFileSync(file, renderLessonPage({ locale: "en", lessonMarkdown: "# Two" }));
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.waitForSelector("h1:text('Two')");
    expect(trouble).toEqual([]);
  });
});
