import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderOf } from "../../grader/test/support/class-files.ts";
import { need } from "../../grader/test/support/tools.ts";
import { hilo, launcher } from "./hilo.ts";

const right = `import random

secret = random.randint(1, 100)
guess = int(input("Enter your guess: "))
if guess < secret:
    print("Too low! Try again.")
elif guess > secret:
    print("Too high! Try again.")
else:
    print("Correct!")
`;

/** Three phases, worth 35 points. */
export const programs = {
  right,
  swapped: right.replace(/Too (low|high)!/g, (_, side) => (side === "low" ? "Too high!" : "Too low!")),
  broken: `${right}\nif True\n    pass\n`,
};

/** An instructor's folder, and the commands that they run in it. */
export function deskWith(files, cache = folderOf()) {
  need("Python");
  const cwd = folderOf(files);
  const env = { HILO_CACHE_DIR: cache, LANG: "C.UTF-8", LC_ALL: "", LANGUAGE: "", npm_lifecycle_script: "" };
  const run = (...args) => hilo(args, { cwd, env: { ...env, PATH: process.env.PATH } });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const grade = (...args) => run("grade", "--phase", "3", "--sandbox", "off", "--no-lines", "--out", "marks", ...args);
  const marks = () =>
    Object.fromEntries(JSON.parse(read("marks/results.json")).submissions.map((one) => [one.id, one]));

  async function review(...args) {
    const child = spawn(process.execPath, [launcher, "review", ...(args.length > 0 ? args : ["marks/results.json"])], {
      cwd,
      env: { ...process.env, ...env },
    });
    const ended = once(child, "close");
    const stop = (signal = "SIGINT") => {
      child.kill(signal);
      return ended;
    };
    onTestFinished(() => stop("SIGKILL"));
    let output = "";
    const address = await new Promise((found, failed) => {
      const hear = (chunk) => {
        output += chunk;
        if (/http:\S+\n/.test(output)) found(/http:\S+/.exec(output)[0]);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      ended.then(() => failed(new Error(output)));
    });
    const headers = { "Content-Type": "application/json", Origin: new URL(address).origin };
    const send = (name, body = {}) => fetch(address + name, { method: "POST", headers, body: JSON.stringify(body) });
    const decide = (student, check, points = "", reason = "") =>
      send("decide", { students: [student].flat(), check, points, reason });
    return { address, stop, send, decide, output: () => output };
  }
  return { cwd, run, read, grade, marks, review };
}

/** The review's page, worked as an instructor works it. */
export function keyboardOf(page) {
  const settled = () => page.waitForFunction(() => !document.body.ariaBusy);
  const press = async (key) => {
    await page.keyboard.press(key);
    await settled();
  };
  return {
    press,
    async enter(key, ...fields) {
      await page.keyboard.press(key);
      for (const [at, text] of fields.entries()) {
        if (at > 0) await page.keyboard.press("Tab");
        await page.keyboard.insertText(text);
      }
      await press("Enter");
    },
    async open(name) {
      await page.fill("#search", name);
      await page.click("#students tbody tr:not([hidden]) button");
      await page.waitForSelector("dialog[open] .item");
    },
    async close() {
      await page.goBack();
      await page.waitForSelector("dialog", { state: "hidden" });
    },
  };
}
