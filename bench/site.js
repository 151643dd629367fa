import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { hilo, solution } from "./programs.js";
import { medians, run } from "./timing.js";

const ROUNDS = 9;
/** Read before the run unsets it: fetching the compilers may need it. */
const { NODE_EXTRA_CA_CERTS } = process.env;

/**
 * From an edit that is saved with Ctrl+S to the verdict on the page, against the command line's grade of that program.
 * @param {string} scratch
 */
export async function* site(scratch) {
  const server = spawn(process.execPath, [...hilo.slice(1), "site", join(scratch, "site"), "--serve", "--port", "0"], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS },
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  try {
    let said = "";
    for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
      said += chunk;
      if (said.includes("Ctrl+C")) break;
    }
    for (const [name, language] of Object.entries({ C: "c", Python: "py", TypeScript: "ts" })) {
      const file = solution(language);
      const page = await browser.newPage();
      page.setDefaultTimeout(300_000);
      await page.goto(/http\S+/.exec(said)?.[0] ?? "");
      await page.click(`#welcome [data-value=${language}]`);
      await page.setInputFiles("#chooser", {
        name: `game.${language}`,
        mimeType: "text/plain",
        buffer: readFileSync(file),
      });
      await page.click("#phases li:last-child button");
      await page.waitForSelector("#feedback[data-state=done] .verdict.good");
      await page.click("#editor .cm-content");
      await page.keyboard.press("Control+End");
      const edit = async () => {
        await page.keyboard.insertText("\n");
        await page.keyboard.press("Control+s");
        await page.waitForFunction(() => document.querySelector("#feedback:not([data-state=due]) .verdict.good"));
      };
      const grade = () => run([...hilo, "grade", file, "--no-cache"]);
      await grade();
      const times = await medians({ edit, grade }, ROUNDS);
      yield { work: `edit to feedback in Chromium: ${name}`, value: times.edit, floor: times.grade, bar: 2 };
      await page.close();
    }
  } finally {
    await browser.close();
    server.kill();
  }
}
