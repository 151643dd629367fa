import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { describeWith } from "../grader/test/support/tools.ts";
import { hilo, root } from "./support/hilo.ts";
import { useSites } from "./support/site.ts";

describeWith(["Chromium"], "the site", () => {
  const sites = useSites();
  let url = "";
  beforeAll(async () => {
    url = await sites.write("course");
  });

  /** A new student's browser. It fails the test on an error in the page, or a request to another host. */
  async function visit(options = {}, before = undefined) {
    const context = await sites.browser.newContext(options);
    context.setDefaultTimeout(150_000);
    const trouble = [];
    context.on("weberror", (error) => trouble.push(error.error().message));
    context.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(url) || trouble.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  const press = (page, name) => page.getByRole("button", { name }).filter({ visible: true }).first().click();
  const settled = (page) => page.waitForSelector("#feedback[data-state=done]");
  const code = (page) => page.locator("#editor .cm-content");
  const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

  async function write(page, text) {
    await code(page).click();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(text);
  }

  test("takes a new student through a mistake and a hint to a hand-in that hilo grade accepts", async () => {
    const page = await visit();
    await shows(page, "#welcome button:disabled", /Java\s*Needs hilo's command line/);
    await press(page, /^Python/);
    await shows(page, "#lesson h1", "Phase 1");
    await shows(page, ".verdict", "To do in game.py");

    const draws = "import random\n\nsecret = random.randint(1, 100)\n";
    await write(page, draws);
    await press(page, "Next phase");
    await write(page, `${draws}guess = int(input("Enter your guess: ")\n`);
    await shows(page, ".verdict", "game.py cannot run yet");
    await shows(page, ".line-error", "guess =");

    const reads = `${draws}guess = int(input("Enter your guess: "))\n`;
    await write(page, reads);
    await press(page, "Next phase");
    const answering = (sign) =>
      `${reads}if guess == secret:\n    print("Correct!")\nelif guess ${sign} secret:\n    print("Too low! Try again.")\nelse:\n    print("Too high! Try again.")\n`;
    await write(page, answering(">"));
    await shows(page, "#feedback[data-state=done]", "One change there mends this");
    await press(page, /^Hint/);
    await shows(page, "section.hint", "Look at line");
    expect(await page.innerText("#feedback")).not.toContain("+ elif");
    while (await page.getByRole("button", { name: "Another hint" }).count()) await press(page, "Another hint");
    await shows(page, "section.hint", "With this one change");

    await press(page, "Step through it");
    await press(page, "Past the next input");
    await shows(page, ".variables", /guess = \d+/);
    await press(page, "Close");
    await press(page, "Replay this game");
    await shows(page, "#output", /^Enter your guess: \d+\nToo high! Try again.\n\[The program ended/);

    await write(page, answering("<"));
    await shows(page, ".verdict", "Phase 3 passes!");
    await page.keyboard.press("Control+Enter");
    await page.getByRole("textbox", { name: "Your answer to the program" }).fill("0");
    await page.keyboard.press("Enter");
    await shows(page, "#output", "Too low!");

    await press(page, "Hand in");
    await shows(page, "dialog", "Your teacher's own grading is what counts");
    await shows(page, "dialog .score", /^35 \/ 100/);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download game-submission.zip")]);
    const zip = join(sites.folder, download.suggestedFilename());
    await download.saveAs(zip);
    const { stdout, exitCode } = await hilo(["grade", zip, "--phase", "3", "--format", "json"]);
    expect([exitCode, JSON.parse(stdout).submissions.map(({ score }) => score)]).toEqual([0, [35]]);
  });

  test("keeps the work through two tabs, a reload with no network, and a file that replaces it", async () => {
    const first = await visit();
    await press(first, /^JavaScript/);
    await settled(first);
    const second = await first.context().newPage();
    await second.goto(url);
    await write(second, 'console.log("from the second tab");');
    await shows(first, "#editor", "from the second tab");
    await second.close();

    await first.evaluate(() => navigator.serviceWorker.ready);
    sites.isDown = true;
    onTestFinished(() => {
      sites.isDown = false;
    });
    await first.reload();
    await press(first, /^Run$/);
    await shows(first, "#output", "from the second tab");

    const buffer = Buffer.from("\ufeffconsole.log('opened');\r\n");
    await first.setInputFiles("#chooser", { name: "Mine.JS", mimeType: "text/plain", buffer });
    await shows(first, "#editor", "opened");
    await press(first, "Versions");
    await first.locator("dialog li", { hasText: "from the second tab" }).first().getByRole("button").click();
    expect(await code(first).innerText()).toBe('console.log("from the second tab");');
  });

  test("outlives a program that hangs, floods, or reaches for the page's storage", async () => {
    const page = await visit();
    await press(page, /^JavaScript/);
    await settled(page);
    const run = async (text) => {
      await write(page, text);
      await press(page, /^Run$/);
    };
    await run('for (let turn = 0; turn < 1e7; turn++) console.log("<b>flood</b>");');
    await shows(page, "#output", "printed without end");
    expect(await page.locator("#output b").count()).toBe(0);
    await run(
      "for (const open of [() => document.title, () => localStorage.length, () => indexedDB.open('mine'), () => caches.keys()])\n  try { open(); console.log('reached'); } catch { console.log('refused'); }",
    );
    await shows(page, "#output", /^(refused\n){4}\[/);
    await run("for (let turn = 0; turn < 1e11; turn++);");
    await press(page, "Stop");
    await shows(page, "#output", "[Stopped.]");
    await run('console.log("still here");');
    await shows(page, "#output", "still here");
  });

  test("says so when the browser refuses storage, in Arabic from right to left on a phone", async () => {
    const refusing = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    const page = await visit({ locale: "ar-EG", viewport: { width: 390, height: 740 } }, refusing);
    await page.click("#welcome [data-value=js]");
    await shows(page, "#alert", "يرفض هذا المتصفح");
    for (const view of ["lesson", "code"]) {
      await page.click(`#views [data-value=${view}]`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
    const directions = await page.evaluate(() =>
      ["#lesson", "#lesson pre", ".cm-content"].map((part) => getComputedStyle(document.querySelector(part)).direction),
    );
    expect(directions).toEqual(["rtl", "ltr", "ltr"]);
  });

  test("has no solution, no path of this machine and no large file", () => {
    const folder = join(sites.folder, "course");
    const { files, written } = JSON.parse(readFileSync(join(folder, "hilo-site.json"), "utf8"));
    expect(Object.keys(files).filter((path) => /solutions|0[2-8]-\w+\/starter/.test(path))).toEqual([]);
    expect(Math.max(...written.map((path) => statSync(join(folder, path)).size))).toBeLessThan(25e6);
    const scripts = written.filter((path) => /\.(js|json|html|css)$/.test(path));
    expect(scripts.filter((path) => readFileSync(join(folder, path), "utf8").includes(`${root}/`))).toEqual([]);
  });

  test("is not written over someone's files", async () => {
    const folder = join(sites.folder, "mine");
    mkdirSync(folder);
    writeFileSync(join(folder, "index.html"), "mine");
    const { exitCode, stderr } = await hilo(["site", folder]);
    expect([exitCode, readdirSync(folder)]).toEqual([2, ["index.html"]]);
    expect(stderr).toContain("neither empty nor a site");
  });

  test("can be published by a handout, which holds no compiler", async () => {
    const folder = join(sites.folder, "handout");
    expect((await hilo(["handout", folder, "--with-site"])).exitCode).toBe(0);
    expect(readFileSync(join(folder, ".github/workflows/site.yml"), "utf8")).toContain("site _site");
    expect(existsSync(join(folder, "dist/site/page.js"))).toBe(true);
    const sizes = readdirSync(folder, { recursive: true }).map((path) => statSync(join(folder, path)).size);
    expect(Math.max(...sizes)).toBeLessThan(5e6);
  });
});
