import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { alignedLines } from "../src/reports/alignment.ts";
import { renderClassReport } from "../src/reports/html/class-report.ts";
import { renderFeedbackPage } from "../src/reports/html/feedback-page.ts";
import { renderLessonPage } from "../src/reports/html/lesson-page.ts";
import { useBrowser } from "./support/browser.ts";
import { check, graded, phase, resultOf, resultsWith, ungraded, wrongReply } from "./support/sample-results.ts";
import { describeWith } from "./support/tools.ts";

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

test("a student's page has the rubric, the comments and the penalty", () => {
  const rubric = [
    { id: "a", title: "Layout", points: 3, maxPoints: 4, reason: "Indent the loop" },
    { id: "b", title: "Names", points: null, maxPoints: 2 },
  ];
  const fields = { rubric, comments: [{ text: "Well done" }], lateness: { days: 1, percent: 10, scoreBefore: 13 } };
  const page = renderFeedbackPage(result, { ...submissions[0], ...fields });
  for (const text of [
    "3/4",
    "Indent the loop",
    "not marked yet",
    "points so far",
    "Well done",
    "1 day late: 10% was taken from 13.",
  ]) {
    expect(page).toContain(text);
  }
});

test("aligned pairs show every line once, and a moved stretch beside its twin", () => {
  const file = (text) => [{ path: "a", text: [...text].join("\n") }];
  const match = ([a, b, c, d]) => ({ left: { file: "a", lines: [a, b] }, right: { file: "a", lines: [c, d] } });
  const moved = alignedLines(
    file("+-*/"),
    file("*/#+%-"),
    [
      [1, 2, 4, 6],
      [3, 4, 1, 2],
    ].map(match),
  );
  expect(moved.map(({ left, right }) => (left?.text ?? " ") + right.text)).toEqual([
    "++",
    " %",
    "--",
    "**",
    "//",
    " #",
  ]);
  const line = fc.integer({ min: 1, max: 12 });
  const property = fc.property(fc.array(fc.tuple(line, line, line, line)), (stretches) => {
    const rows = alignedLines(file("+-*/+-*/+-"), file("-+-*/#*/+"), stretches.map(match));
    const numbers = (side) => rows.flatMap((row) => row[side]?.number ?? []);
    expect(numbers("left")).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(numbers("right").sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });
  fc.assert(property, { seed: 1 });
});

test("no score is not shown as a number", () => {
  const page = renderFeedbackPage(result, submissions[4]);
  expect(page).toContain("neither a zero nor a pass");
  expect(page).not.toContain('class="score"');
});

describeWith(["Chromium"], "in Chromium", () => {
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
    expect(await page.innerText("dialog[open]")).toMatch(/Guess: 50\nToo high![\s\S]*by sample-2/);
    await press("Escape");
    await expect.poll(() => page.innerText(":focus"), { timeout: 15_000 }).toBe("sample-2");
  });

  test("a similar pair opens side by side", async () => {
    const { page } = await open(renderClassReport(result));
    await page.click("text=Compare");
    await page.waitForSelector("dialog[open]");
    const rows = await page.$$eval("dialog tr:has(mark)", (all) =>
      all.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" ")),
    );
    expect(rows).toEqual(["2 int main(void) { 2 int main(void) {", "3 return 0; 3 return 0;"]);
  });

  test("Back returns from a student to the table as it was, and Forward to the student", async () => {
    const many = Array.from({ length: 120 }, (_, at) =>
      student(`sample-${at}`, at % 2 ? wrongReply : check("reply.low")),
    );
    const { page } = await open(renderClassReport(resultOf(many)));
    await page.click("thead th:nth-child(1) button");
    await page.click("thead th:nth-child(1) button");
    await page.fill("#search", "swapped");
    await page.locator("#students button", { hasText: /^sample-31$/ }).scrollIntoViewIfNeeded();
    const state = async () => [
      await column(page, 1),
      await page.inputValue("#search"),
      await page.evaluate(() => scrollY),
    ];
    const before = await state();
    await page.click('#students button:text-is("sample-31")');
    await page.waitForSelector("dialog[open]");
    await page.goBack();
    await page.waitForSelector("dialog", { state: "hidden" });
    await expect.poll(state, { timeout: 15_000 }).toEqual(before);
    await page.goForward();
    await page.waitForSelector("dialog[open]");
    await page.reload();
    expect(await page.innerText("dialog[open] h1")).toBe("sample-31");
    await page.click("#close");
    await page.waitForURL((url) => url.hash === "");
    expect((await state()).slice(0, 2)).toEqual(before.slice(0, 2));
  });

  test("the search knows the words that the report uses, and the instructor sees blocked checks and the fix", async () => {
    const fix = {
      kind: "comparison",
      edits: [{ file: "game.c", line: 3, from: "a > b", to: "a < b" }],
      mends: ["reply.low"],
      score: 10,
    };
    const blocked = check("loop.stops", { status: "blocked", blockedBy: "reply.low" });
    const own = student("sample-4", { ...wrongReply, fix, lines: [{ file: "game.c", line: 3 }] }, blocked, {
      late: true,
    });
    const { page } = await open(renderClassReport(resultOf([...submissions, own])));
    const found = {
      late: "sample-4",
      "one edit from 10": "sample-4",
      '"did not build"': "sample-broken",
      "not handed in": "sample-absent",
    };
    for (const [words, id] of Object.entries(found)) {
      await page.fill("#search", words);
      expect(await page.locator("tbody tr:not([hidden]) button").allTextContents()).toEqual([id]);
    }
    await page.fill("#search", "late");
    await page.click("tbody tr:not([hidden]) button");
    expect(await page.innerText("dialog[open]")).toMatch(/One edit from 10[\s\S]*a < b[\s\S]*loop.stops[\s\S]*Blocked/);
    expect(await page.innerText("dialog mark")).toContain("return 0;");
    expect(renderFeedbackPage(result, own)).not.toMatch(/One edit|a &#60; b/);
  });

  test("printing hides nothing in a box or a fold", async () => {
    const long = [{ path: "game.c", text: `${"word ".repeat(100)}end` }];
    const notes = (at) => [{ kind: "note", message: `Doubt ${at}`, review: true }];
    const many = Array.from({ length: 310 }, (_, at) =>
      student(`s${at}`, wrongReply, notStarted, { sources: long, notes: notes(at) }),
    );
    const hidden = (page, within) =>
      page.$$eval(`${within}, ${within} :is(li, tr, pre, ul, .row, .names, .scroller)`, (all) =>
        all
          .filter(
            (one) =>
              !one.checkVisibility() ||
              one.scrollHeight > one.clientHeight + 2 ||
              one.scrollWidth > one.clientWidth + 2,
          )
          .map((one) => one.outerHTML.slice(0, 60)),
      );
    const paper = { viewport: { width: 690, height: 1000 } };
    const report = (await open(renderClassReport(resultOf(many)), paper)).page;
    const feedback = (await open(renderFeedbackPage(result, many[0]), paper)).page;
    for (const page of [report, feedback]) {
      await page.emulateMedia({ media: "print" });
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      expect(await hidden(page, "main")).toEqual([]);
    }
    await report.click("#students tbody button");
    await report.waitForSelector("dialog[open]");
    expect([await hidden(report, "dialog"), await report.isVisible("main")]).toEqual([[], false]);
  });

  test("a command never wraps inside a flag", async () => {
    const own = student("sample", { ...wrongReply, replay: `hilo play ${"a --secret-number 7 ".repeat(9)}`.trim() });
    const { page } = await open(renderFeedbackPage(result, own), phone);
    const heights = await page.$$eval(".command > span", (all) => all.map((word) => word.offsetHeight));
    expect([heights.length, new Set(heights).size]).toEqual([29, 1]);
  });

  test("among Arabic words, in a sentence or in code, operators run left to right", async () => {
    const message = "العلامتان <= و >= لا < ولا != ولا {، ثم cout << و #include <stdio.h> هنا.";
    const sources = [{ path: "game.py", text: 'if تخمين <= سر or "صغير" < 5:' }];
    const own = student("sample", { ...wrongReply, message }, undefined, { sources });
    const { page } = await open(renderFeedbackPage(resultOf([own], { locale: "ar" }), own));
    // A character is drawn mirrored where the caret before it is to the right of the caret after it.
    const drawn = await page.$$eval(".failure p, .listing code", (all) =>
      all.flatMap((element) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        const operators = [];
        while (walker.nextNode()) {
          const node = walker.currentNode;
          const caret = (offset) => {
            const range = new Range();
            range.setStart(node, offset);
            return range.getBoundingClientRect().x;
          };
          for (const { 0: text, index } of node.data.matchAll(/[<>!{][<=]?/g)) {
            operators.push(caret(index) < caret(index + 1) ? text : `reversed ${text}`);
          }
        }
        return operators;
      }),
    );
    expect(drawn).toEqual(["<=", ">=", "<", "!=", "{", "<<", "<", ">", "<=", "<"]);
  });

  test.each([
    [1300, "aside h2"],
    [500, "#latest"],
  ])("at a width of %i the feedback stays in sight down a long lesson", async (width, selector) => {
    const lessonMarkdown = `# One\n\n${"A paragraph.\n\n".repeat(200)}`;
    const { page } = await open(renderLessonPage({ locale: "en", lessonMarkdown, submission: submissions[1] }), {
      viewport: { width, height: 600 },
    });
    await page.evaluate(() => scrollTo(0, 3000));
    const feedback = page.locator(selector).first();
    const { y } = await feedback.boundingBox();
    expect([y >= 0 && y < 600, await feedback.innerText()]).toEqual([
      true,
      expect.stringContaining("title of reply.low"),
    ]);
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
        await page.waitForSelector("dialog[open]");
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
