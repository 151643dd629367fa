import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scratchFolder } from "../../src/runtime/native/scratch.ts";
import { findOnPath } from "../../src/runtime/native/tools.ts";

export const executablePath = process.env.CHROMIUM ?? findOnPath("chromium") ?? findOnPath("chromium-browser");

/** Returns a function that opens markup from a file, offline, or an address, and records the page's errors and requests. */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());
  return async (html, options = {}) => {
    const folder = scratchFolder();
    const file = join(folder.path, "page.html");
    writeFileSync(file, html);
    const isServed = html.startsWith("http://127.0.0.1:");
    const page = await browser.newPage({ offline: !isServed, ...options });
    onTestFinished(() => page.close().finally(folder.remove));
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.isNavigationRequest() || (isServed && request.url().startsWith(html)) || trouble.push(request.url()),
    );
    await page.goto(isServed ? html : pathToFileURL(file).href);
    return { page, trouble, file };
  };
}
