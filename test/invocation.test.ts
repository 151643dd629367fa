import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { hilo, launcher, root } from "./support/hilo.ts";

const scratch = mkdtempSync(join(tmpdir(), "hilo invocation "));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
const program = join(scratch, "Noor's $work");
cpSync(join(root, "examples/class/sample-swapped-hints"), program, { recursive: true });

const lent = join(scratch, "node_modules/.bin");
mkdirSync(lent, { recursive: true });
symlinkSync(launcher, join(lent, "hilo"));
const bare = process.env.PATH;
const installed = join(import.meta.dirname, "support/bin") + delimiter + bare;
const script = { npm_lifecycle_script: "node bin/hilo.js grade", INIT_CWD: root, PATH: bare };
const pnpm = { ...script, npm_config_user_agent: "pnpm/12.30.1 npm/?", npm_execpath: "/usr/lib/pnpm/pnpm" };

async function replayOf(cwd, env) {
  const { stdout } = await hilo(["grade", program, "--phase", "3"], { cwd, env });
  return /See it for yourself:\n {2}(.*)/.exec(stdout)[1];
}

test.each([
  ["as an installed command", scratch, { PATH: installed }, installed],
  ["by node, in the clone", root, { PATH: bare }, bare],
  ["by npx, in a project", scratch, { PATH: lent + delimiter + bare, npm_command: "exec" }, bare],
  ["by npm run", root, { ...script, npm_config_user_agent: "npm/11.0.0" }, bare],
  ["by pnpm --dir, from elsewhere", scratch, { ...pnpm, INIT_CWD: scratch }, bare],
])("the replay command works when pasted, for hilo started %s", async (_, cwd, env, PATH) => {
  const shell = { cwd, env: { ...process.env, npm_lifecycle_script: "", PATH }, encoding: "utf8" };
  const replay = await replayOf(cwd, env);
  expect(replay).not.toContain("pnpm");
  expect(execSync(replay, shell)).toContain("Too high!");
});

test.each([
  ["pnpm play ", pnpm],
  ["npx --yes pnpm@12.30.1 play ", { ...pnpm, npm_execpath: "/home/a/.npm/_npx/1/node_modules/pnpm/pnpm" }],
])("a user of pnpm is told to type %s", async (start, env) => {
  expect((await replayOf(root, env)).slice(0, start.length)).toBe(start);
});

test("an empty path is refused, not taken for the current folder", async () => {
  expect(await hilo(["grade", ""], { cwd: program })).toMatchObject({ exitCode: 2, stdout: "" });
});
