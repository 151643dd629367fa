import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

/** @typedef {() => Promise<unknown>} Work */

/**
 * Runs a command to its end, and throws if it exits with another code than those allowed.
 * @param {string[]} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, allowed?: number[] }} options
 * @returns {Promise<{ stdout: string, stderr: string }>}
 */
export async function run([file = "", ...args], { cwd, env, allowed = [0] } = {}) {
  const child = spawn(file, args, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (!allowed.includes(code)) throw new Error(`${file} ${args.join(" ")} exited with ${code}\n${stderr}${stdout}`);
  return { stdout, stderr };
}

/**
 * The median time of each piece of work, in ms. They take turns, so that a change in the machine's load meets all alike.
 * @template {string} Name
 * @param {Record<Name, Work>} works
 * @param {number} rounds
 * @returns {Promise<Record<Name, number>>}
 */
export async function medians(works, rounds) {
  const entries = Object.entries(works).map(([name, work]) => ({ name, work, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const started = performance.now();
      await work();
      times.push(performance.now() - started);
    }
  }
  const middles = entries.map(({ name, times }) => [name, times.toSorted((a, b) => a - b)[Math.floor(rounds / 2)]]);
  return Object.fromEntries(middles);
}
