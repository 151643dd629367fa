import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { needWhatIsAskedFor } from "../../grader/test/support/tools.ts";

export const root = join(import.meta.dirname, "../..");
export const launcher = join(root, "bin/hilo.js");

/** Runs the real command, as an installed `hilo` and in English unless `env` says otherwise. */
export async function hilo(args, { cwd = root, env = {}, input = "" } = {}) {
  const neutral = {
    npm_lifecycle_script: "",
    PATH: join(import.meta.dirname, "bin") + delimiter + process.env.PATH,
    LC_ALL: "",
    LC_MESSAGES: "",
    LANGUAGE: "",
    LANG: "C.UTF-8",
    GITHUB_STEP_SUMMARY: "",
  };
  const child = spawn(process.execPath, [launcher, ...args], { cwd, env: { ...process.env, ...neutral, ...env } });
  child.stdin.on("error", () => {}).end(input);
  const closed = new Promise((resolve) => child.on("close", resolve));
  const [stdout, stderr, exitCode] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
  needWhatIsAskedFor(stdout + stderr);
  return { stdout, stderr, exitCode };
}
