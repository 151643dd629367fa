import { expect, test } from "vitest";
import { hilo } from "./support/hilo.ts";

test.each([
  ["guess", "c-range-includes-zero"],
  ["guess", "c-new-secret-on-every-guess"],
  ["guess", "c-switch-falls-through"],
  ["guess", "cpp-scanf-waits-for-a-second-line"],
  ["thinking", "py-secret-ignores-the-bounds"],
  ["very-close", "py-replay-keeps-the-secret"],
])("%s: the command under the failure of %s shows the same game", async (course, name) => {
  const graded = await hilo([
    "grade",
    `phases/${course}/test/corpus/wrong/${name}`,
    "--course",
    course,
    "--format",
    "json",
  ]);
  const checks = JSON.parse(graded.stdout).submissions[0].phases.flatMap((phase) => phase.checks);
  const { replay, game } = checks.find(({ status, kind }) => status === "fail" && kind !== "advice");
  const [, command, ...args] = replay.split(" ");
  expect(command).toBe("play");
  const screen = game.turns.map(({ output, input }) => output + (input === undefined ? "" : `${input}\n`)).join("");
  expect((await hilo([command, ...args])).stdout).toContain(screen.trimEnd());
});
