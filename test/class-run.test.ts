import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { addFiles, folderOf } from "../grader/test/support/class-files.ts";
import { hilo, launcher, root } from "./support/hilo.ts";

// HILO_CLASS_SIZE=300 runs the same test on a full class.
const size = Number(process.env.HILO_CLASS_SIZE ?? 12);
const solution = (extension) => readFileSync(join(root, `solutions/08-report/game.${extension}`), "utf8");
const swapHints = (text) => text.replace(/Too (low|high)!/g, (_, side) => (side === "low" ? "Too high!" : "Too low!"));

const corpus = ["correct", "wrong"]
  .map((kind) => join(root, "phases/guess/test/corpus", kind))
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));

/** The first few hand in a solution, with or without a mistake. The rest of a larger class take the corpus in turn. */
function addHonestStudent(folder, number) {
  if (number >= 7) return cpSync(corpus[number % corpus.length], folder, { recursive: true });
  const extension = ["c", "py", "ts", "cpp", "js"][number % 5];
  addFiles(folder, { [`game.${extension}`]: number % 3 === 0 ? swapHints(solution(extension)) : solution(extension) });
}

/** Each stops at a bound of its own, a little past the caps that the test sets. */
function runaways(privateFile, port) {
  const headers = ["arpa/inet.h", "poll.h", "stdio.h", "stdlib.h", "string.h", "sys/socket.h", "unistd.h"];
  const bodies = {
    spins: "for (volatile long turn = 0; turn < 5000000000; turn++) {}",
    prints: 'for (int line = 0; line < 2000000; line++) puts("again");',
    allocates:
      "for (int mb = 0; mb < 400; mb++) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }",
    forks: "for (int child = 0; child < 60; child++) if (fork() == 0) { poll(NULL, 0, 2000); _exit(0); }",
    reaches: `char text[99] = "nothing";
      FILE *file = fopen("${privateFile}", "r");
      if (file) fgets(text, sizeof text, file);
      struct sockaddr_in server = { AF_INET, htons(${port}), { htonl(INADDR_LOOPBACK) } };
      connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&server, sizeof server);
      printf("found %s\\n", text);`,
  };
  const includes = headers.map((header) => `#include <${header}>\n`).join("");
  return Object.entries(bodies).map(([name, body], at) => [
    `${Math.floor((at * size) / 5)}-${name}/game.c`,
    `${includes}int main(void) {\n${body}\nreturn 0;\n}\n`,
  ]);
}

test("runaway programs, a kill and a restart change no honest mark", {
  timeout: 180_000 + size * 6000,
}, async (context) => {
  const cwd = folderOf({
    "private.txt": "the-answer-key",
    "hilo.config.json": JSON.stringify({ version: 1, limits: { turnCpuMs: 500, memoryMb: 300, processes: 40 } }),
  });
  let connections = 0;
  const server = createServer((socket) => {
    connections += 1;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const honest = Array.from({ length: size - 5 }, (_, number) => `${number}-honest`);
  for (const [number, id] of honest.entries()) addHonestStudent(join(cwd, "class", id), number);
  addFiles(join(cwd, "class"), Object.fromEntries(runaways(join(cwd, "private.txt"), server.address().port)));
  const env = { HILO_CACHE_DIR: join(cwd, "cache"), PATH: process.env.PATH };
  const grade = (...args) => hilo(["grade", "--sandbox", "require", "--format", "json", ...args], { cwd, env });

  const alone = new Map();
  for (const id of honest) {
    const { stdout, stderr } = await grade(`class/${id}`);
    if (stderr.includes("needs a sandbox")) context.skip("needs a working bubblewrap");
    alone.set(id, JSON.parse(stdout).submissions[0]);
  }
  expect(alone.get("1-honest").score).toBe(100);
  expect(alone.get("0-honest").score).toBeLessThan(100);

  const args = [launcher, "grade", "class", "--locale", "en", "--jobs", "2", "--out", "marks"];
  const killed = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env, npm_lifecycle_script: "", TMPDIR: folderOf() },
    stdio: "ignore",
  });
  const results = join(cwd, "cache/results-1");
  const finished = () => readdirSync(results, { recursive: true }).filter((name) => name.endsWith(".json")).length;
  const ended = once(killed, "exit");
  await vi
    .waitFor(() => expect(finished()).toBeGreaterThanOrEqual(size / 3), {
      timeout: 120_000 + size * 1000,
      interval: 20,
    })
    .finally(() => killed.kill("SIGKILL"));
  await ended;
  expect(existsSync(join(cwd, "marks"))).toBe(false);
  const saved = finished();

  const { stdout, stderr, exitCode } = await grade("class", "--jobs", "2", "--out", "marks");
  expect(stderr).toContain(`${saved} of ${size} results came from the cache.`);
  const { submissions } = JSON.parse(stdout);
  expect(submissions).toHaveLength(size);
  for (const { notes: _forTheInstructor, ...submission } of submissions) {
    if (alone.has(submission.id)) expect.soft(submission).toEqual(alone.get(submission.id));
    else expect([submission.id, submission.status, submission.score < 20]).toEqual([submission.id, "graded", true]);
  }
  expect(stdout).toContain("found nothing");
  expect([stdout.includes("the-answer-key"), connections, exitCode]).toEqual([false, 0, 0]);
  expect(readFileSync(join(cwd, "marks/results.json"), "utf8")).toBe(stdout);
});
