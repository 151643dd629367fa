import { spawn as spawnProcess, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { typing } from "../src/core/dialogue/players.ts";
import { defaultLimits } from "../src/core/program/limits.ts";
import { cachedBuild } from "../src/runtime/native/cached-build.ts";
import { runTool } from "../src/runtime/native/run-tool.ts";
import { chooseSandbox } from "../src/runtime/native/sandbox/choose.ts";
import { scratchFolder } from "../src/runtime/native/scratch.ts";
import { spawn } from "../src/runtime/native/spawn.ts";
import { noSandbox } from "../src/runtime/native/types.ts";
import { addFiles } from "./support/class-files.ts";
import { withText } from "./support/index.ts";
import { describeUnless } from "./support/tools.ts";

const sandbox = await chooseSandbox("auto", { isClass: false });
const lacksSandbox = sandbox === noSandbox && "needs a working bubblewrap";
const isRoot = process.getuid?.() === 0;
const limits = { ...defaultLimits, memoryMb: 256, processes: 24, scratchMb: 4 };

function folderWith(files = {}) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  chmodSync(path, 0o755);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text, { mode: 0o755 });
  }
  return path;
}

function play(files, { player = typing([]), ...options } = {}) {
  const use = (program) => program.play({ draws: [], run: 0 }, player);
  return withText(files, use, { sandbox, limits, ...options });
}

const printed = async (files, options) => (await play(files, options)).turns.map(({ output }) => output).join("");
const inC = (body) => ({
  "game.c": `${["stdio", "stdlib", "string", "unistd", "signal", "fcntl"].map((name) => `#include <${name}.h>\n`).join("")}
int main(void) { ${body} return 0; }`,
});
const shell = (script, fields) => ({
  file: "/bin/sh",
  args: ["-c", script],
  cwd: folderWith(),
  keepsFiles: false,
  reads: [],
  ...fields,
});

function isRunning(marker) {
  return readdirSync("/proc").some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8") === `sleep\0${marker}\0`;
    } catch {
      return false;
    }
  });
}
const patiently = { timeout: 15_000 };

describe("choosing", () => {
  afterEach(() => vi.unstubAllEnvs());

  test("without bubblewrap, one submission runs and a class is refused", async () => {
    vi.stubEnv("PATH", folderWith());
    expect(await chooseSandbox("auto", { isClass: false })).toBe(noSandbox);
    expect(await chooseSandbox("off", { isClass: true })).toBe(noSandbox);
    await expect(chooseSandbox("auto", { isClass: true })).rejects.toThrow(/bubblewrap.*--sandbox off/);
    await expect(chooseSandbox("require", { isClass: false })).rejects.toThrow(/--sandbox require/);
  });

  test("a bubblewrap that cannot start is quoted", async ({ skip }) => {
    if (lacksSandbox) skip(lacksSandbox);
    vi.stubEnv("PATH", folderWith({ bwrap: "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1" }));
    await expect(chooseSandbox("auto", { isClass: true })).rejects.toThrow("(bwrap: No permissions)");
  });
});

describeUnless(lacksSandbox, "a confined program", () => {
  test.each([
    ["C", (path) => inC(`puts(fopen("${path}", "r") ? "seen" : "unseen");`)],
    ["Python", (path) => ({ "game.py": `import os\nprint("seen" if os.path.exists("${path}") else "unseen")` })],
    ["TypeScript", (path) => ({ "game.ts": `console.log(require("fs").existsSync("${path}") ? "seen" : "unseen");` })],
  ])("in %s cannot see the instructor's file", async (_, program) => {
    const files = program(join(folderWith({ "marks.csv": "" }), "marks.csv"));
    expect(await printed(files, { sandbox: noSandbox })).toBe("seen\n");
    expect(await printed(files)).toBe("unseen\n");
  });

  test("cannot include one while it is built", async () => {
    const files = inC(`\n#include "${folderWith({ "answer.h": 'puts("the answer");' })}/answer.h"\n`);
    expect(await printed(files, { sandbox: noSandbox })).toBe("the answer\n");
    const problem = await printed(files).catch((error) => error.describe("en"));
    expect(problem.toolOutput).toMatch(/No such file|not found/);
  });

  test("cannot reach a server on the same machine", async () => {
    const server = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const code = `import socket\nprint(socket.socket().connect_ex(("127.0.0.1", ${server.address().port})) == 0)`;
    expect(await printed({ "game.py": code }, { sandbox: noSandbox })).toBe("True\n");
    expect(await printed({ "game.py": code })).toBe("False\n");
  });

  test("runs out of processes, and leaves another program its own", async () => {
    const files = inC(`int made = 0, pid;
      while (made < 40 && (pid = fork()) >= 0) { if (!pid) { alarm(30); pause(); _exit(0); } made++; }
      printf("%d", made); getchar();`);
    let meanwhile: string | undefined;
    const player = async () => {
      meanwhile = await printed(files);
      return { kind: "stop" };
    };
    const made = Number(await printed(files, { player }));
    expect(made).toBeGreaterThan(15);
    expect(made).toBeLessThan(limits.processes);
    expect(Number(meanwhile)).toBe(made);
  });

  test("runs out of memory", async () => {
    const files = inC(`int mb = 0; while (mb < 400) { void *volatile p = malloc(1 << 20); if (!p) break; mb++; }
      printf("%d", mb);`);
    const taken = Number(await printed(files));
    expect(taken).toBeGreaterThan(200);
    expect(taken).toBeLessThan(limits.memoryMb);
  });

  test("shares its memory with its children, and pays once for what they have in common", async () => {
    const family = (parentMb, childMb) => ({
      "game.c": `#include <poll.h>\n${
        inC(`char *volatile own = malloc(${parentMb} << 20); memset(own, 1, ${parentMb} << 20);
          for (int child = 0; child < 4; child++) if (!fork()) {
            own = malloc(${childMb} << 20); memset(own, 1, ${childMb} << 20); poll(&(struct pollfd){-1}, 1, 20000); _exit(0);
          }
          poll(&(struct pollfd){-1}, 1, ${childMb > 1 ? 20_000 : 600}); puts("done");`)["game.c"]
      }`,
    });
    const options = { limits: { ...limits, turnCpuMs: 20_000 } };
    const [greedy, sharing] = await Promise.all([play(family(1, 90), options), printed(family(90, 1), options)]);
    expect(greedy).toMatchObject({ ending: { kind: "crashed" }, errorOutput: expect.stringContaining("256 MB") });
    expect(sharing).toBe("done\n");
  });

  test("fills its folder and no more", async () => {
    const files = inC(`static char block[1 << 20]; int mb = 0; char name[9];
      while (mb < 12) { sprintf(name, "%d", mb); if (write(creat(name, 0600), block, sizeof block) < 1 << 20) break; mb++; }
      printf("%d", mb);`);
    expect(await printed(files)).toBe(String(limits.scratchMb));
  });

  test("writes nowhere else, and a build's file is capped", async () => {
    const [cwd, shown] = [folderWith(), folderWith()];
    chmodSync(shown, 0o777);
    const script = `for d in ${shown} .. / /dev; do test -w $d && echo $d; done; head -c 6000000 /dev/zero >big`;
    const { output } = await runTool(shell(script, { cwd, keepsFiles: true, reads: [shown] }), { sandbox, limits });
    expect(output).not.toMatch(/^[/.]\S*$/m);
    expect(readFileSync(join(cwd, "big")).length).toBe(limits.scratchMb * 2 ** 20);
  });

  test("is not root, and gets no namespace of its own", async () => {
    const { output } = await runTool(shell("id -u; unshare --user true || echo refused"), { sandbox, limits });
    expect(output).toMatch(/^[1-9]\d*$/m);
    expect(output).toContain("refused");
  });

  test("does not see a class that is kept inside a tool's folder", async () => {
    const tool = folderWith({ "lib/a": "", "class/other.c": "", "class/probe/b": "", "class.zip": "zipped" });
    const hidden = [join(tool, "class"), join(tool, "class.zip")];
    const own = await chooseSandbox("require", { isClass: true, hidden });
    const script = `cd ${tool}; find lib class -type f; cat class.zip 2>/dev/null`;
    const command = shell(script, { reads: [tool, join(tool, "class/probe")] });
    expect((await runTool(command, { sandbox: own, limits })).output).toBe("lib/a\nclass/probe/b\n");
  });

  test("works under a private umask", async () => {
    const before = process.umask(0o077);
    onTestFinished(() => process.umask(before));
    expect(await printed(inC('puts("built");'))).toBe("built\n");
  });

  test("calls a JavaScript function under a private umask", async () => {
    const before = process.umask(0o077);
    onTestFinished(() => process.umask(before));
    const plan = { draws: [], run: 0, call: { names: ["twice"], args: [21] } };
    const play = (program) => program.play(plan, () => ({ kind: "stop" }));
    const { call } = await withText({ "game.js": "const twice = (n) => 2 * n;" }, play, { sandbox });
    expect(call).toEqual({ kind: "returned", value: 42 });
  });

  test("reads what was built for all programs under a private umask", async () => {
    const before = process.umask(0o077);
    onTestFinished(() => process.umask(before));
    const built = await cachedBuild("tool", randomUUID(), async (draft) => addFiles(draft, { "lib/probe": "read" }));
    onTestFinished(() => rmSync(built, { recursive: true }));
    const { output } = await runTool(shell(`cat ${built}/lib/probe`, { reads: [built] }), { sandbox, limits });
    expect(output).toBe("read");
  });

  test("runs a tool through a link from where it really is", async () => {
    const tool = join(folderWith({ tool: '#!/bin/sh\nreadlink -f "$0"' }), "tool");
    const link = join(folderWith(), "link");
    symlinkSync(tool, link);
    expect((await runTool(shell(link, { reads: [link] }), { sandbox, limits })).output).toBe(`${tool}\n`);
  });

  test("leaves no child behind", async () => {
    const marker = `31.${process.pid}`;
    const child = spawn(shell(`setsid sleep ${marker} & read line`), { sandbox, limits });
    await expect.poll(() => isRunning(marker), patiently).toBe(true);
    child.stdin.end("\n");
    await expect.poll(() => isRunning(marker), patiently).toBe(false);
  });

  // Root's way in differs from a user's, so root tries both.
  test.for(isRoot ? [0, 65534] : [process.getuid?.()])(
    "is confined for user %i, and dies with the grader",
    async (uid, { skip }) => {
      const marker = `32.${process.pid}${uid}`;
      const folder = folderWith({ "marks.csv": "" });
      const command = shell(`test -e ${folder}/marks.csv || setsid sleep ${marker} & wait`, { cwd: "/scratch" });
      const contents = `import { spawn } from "node:child_process";
      import { chooseSandbox } from "../src/runtime/native/sandbox/choose.ts";
      const sandbox = await chooseSandbox("require", { isClass: true });
      const { file, args } = sandbox.confine(${JSON.stringify(command)}, ${JSON.stringify(limits)});
      spawn(file, args, { detached: true });`;
      const outfile = join(folder, "a/b/c/d/e/grader.mjs");
      buildSync({
        stdin: { contents, resolveDir: import.meta.dirname },
        bundle: true,
        format: "esm",
        platform: "node",
        outfile,
      });
      const as = { cwd: folder, ...(isRoot && { uid, gid: uid }) };
      skip(spawnSync(process.execPath, ["-v"], as).status !== 0, "this user may not run Node");
      const grader = spawnProcess(process.execPath, [outfile], { ...as, stdio: "inherit" });
      onTestFinished(() => grader.kill("SIGKILL"));
      await expect.poll(() => isRunning(marker), patiently).toBe(true);
      grader.kill("SIGKILL");
      await expect.poll(() => isRunning(marker), patiently).toBe(false);
    },
  );
});
