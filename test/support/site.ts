import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { homedir, tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { executablePath } from "../../grader/test/support/browser.ts";
import { hilo } from "./hilo.ts";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** Tests otherwise start with an empty cache, and would fetch the compilers for each run. */
const env = { HILO_CACHE_DIR: join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hilo") };

/** Writes sites with the real command, and serves each under a path of its own with no special header. */
export function useSites() {
  const folder = mkdtempSync(join(tmpdir(), "hilo-sites-"));
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/\/$/, "/index.html"));
    if (sites.isDown) return void response.destroy();
    if (!existsSync(path)) return void response.writeHead(404).end();
    sites.requests.push(url);
    response.writeHead(200, { "content-type": types[extname(path)] ?? "text/plain" }).end(readFileSync(path));
  });
  const sites = {
    folder,
    browser: null,
    isDown: false,
    requests: [],
    async write(name, args = [], cwd = folder) {
      const { stderr, exitCode } = await hilo(["site", join(folder, name), ...args], { cwd, env });
      expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
      return `http://127.0.0.1:${server.address().port}/${name}/`;
    },
  };
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    sites.browser = await chromium.launch({ executablePath });
  });
  afterAll(async () => {
    await sites.browser?.close();
    server.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return sites;
}

/** `files` are `{ path, bytes }`. */
export async function gradeOnPage(page, files, flags = {}) {
  const listed = files.map(({ path, bytes }) => [path, [...Buffer.from(bytes)]]);
  const result = await page.evaluate(
    ([entries, given]) =>
      window.hilo.grade(Object.fromEntries(entries.map(([path, bytes]) => [path, Uint8Array.from(bytes)])), given),
    [listed, flags],
  );
  return result.submissions[0];
}

/** All that bears on a mark. Advice is left out, since each compiler has its own warnings. */
export function marksOf({ status, score, phases }) {
  const checks = phases.flatMap((phase) => phase.checks).filter(({ maxPoints }) => maxPoints > 0);
  return {
    status,
    score,
    checks: checks.map((check) => `${check.id} ${check.status}${check.review ? " review" : ""}`),
  };
}
