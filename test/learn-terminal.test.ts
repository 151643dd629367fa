import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { need } from "../grader/test/support/tools.ts";
import { launcher } from "./support/hilo.ts";
import { newStudent, shipped } from "./support/student.ts";

/** A shell in a real terminal of 80 by 24, on a tmux server of its own. */
function openTerminal(home) {
  need("tmux");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    PS1: "$ ",
    NODE: process.execPath,
    HILO: launcher,
  };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(home, ".tmux"), ...args], { env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", home, "sh");
  // A `learn` that is still ending would write in the folder while it is removed.
  onTestFinished(async () => {
    const shell = tmux("display-message", "-p", "#{pane_pid}").trim();
    const family = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" });
    const children = [...family.matchAll(/(\d+) +(\d+)/g)].flatMap(([, pid, parent]) => (parent === shell ? pid : []));
    tmux("kill-server");
    const isRunning = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "state=", "-p", pid], { encoding: "utf8" }).stdout);
    await vi.waitFor(() => expect(children.filter(isRunning)).toEqual([]), { timeout: 30_000 });
  });
  const screen = () => tmux("capture-pane", "-p", "-J");
  return {
    tmux,
    screen,
    press: (...keys) => tmux("send-keys", ...keys),
    sees: (text) => vi.waitFor(() => expect(screen()).toMatch(text), { timeout: 60_000, interval: 50 }),
    modes: () => tmux("display-message", "-p", "alternate #{alternate_on}, cursor #{cursor_flag}").trim(),
  };
}

const learn = (options = "") =>
  `stty -g > before; "$NODE" "$HILO" learn ${options}; echo "exit $?"; stty -g > after; echo "done $?"`;

test("a student chooses a language, takes a hint, passes, moves on, breaks phase 1, plays and quits", async () => {
  const { home, read, write } = newStudent();
  const { press, sees, screen, modes, tmux } = openTerminal(home);
  const saveByRename = (text) => {
    write("work/.game.c.new", text);
    renameSync(join(home, "work/.game.c.new"), join(home, "work/game.c"));
  };

  press(learn(), "Enter");
  await sees("Which language");
  press("c", "Enter");
  await sees("To do in work/game.c");
  expect(read("work/game.c")).toBe(shipped("phases/01-secret/starter/game.c"));
  expect(screen()).toMatch(/0\/8 passed.*Phase 1 of 8[\s\S]*Your task[\s\S]*h:hint.*p:play.*n:next.*r:rerun.*q:quit/);

  press("n");
  await sees("Not yet: this phase");
  press("h");
  await sees("Hint 1 of 3");
  expect(screen()).not.toContain("Hint 2");
  press("h");
  await sees("Hint 2 of 3");

  saveByRename(shipped("solutions/01-secret/game.c"));
  await sees("Phase 1 passes!");
  expect(screen()).toMatch(/1\/8 passed.*Phase 1 of 8[\s\S]*Press c to compare/);
  press("c");
  await sees(/One way to write phase 1[\s\S]*int rand_int/);
  press("n");
  await sees(/Phase 2 of 8.*\nTo do/);

  const second = shipped("solutions/02-input/game.c");
  write("work/game.c", second.replace(/^.*srand.*$/m, ""));
  await sees(/Phase 1 .* passed before, and is broken now/);
  expect(read(/\S*passed-guess\S*/.exec(screen())[0])).toBe(shipped("solutions/01-secret/game.c"));

  rmSync(join(home, "work/game.c"));
  await sees("work/game.c is not there");
  expect(screen()).toContain("1/8 passed");
  saveByRename(second);
  await sees("Phase 2 passes!");

  press("p");
  await sees(/^Enter your guess:/m);
  press("57", "C-z", "BSpace", "0", "Enter");
  await sees(/Enter your guess: 50\s+\[The program ended.\]\s+Press Enter/);
  press("Enter");
  await sees("Phase 2 passes!");
  press("p");
  await sees(/Enter your guess:\s*$/);
  press("C-c");
  await sees(/still waiting.*\s+Press Enter/);
  press("Enter");
  await sees("q:quit");

  tmux("resize-window", "-x", "40", "-y", "12");
  await sees(/h:hint.*\n.*q:quit\s*$/);
  press("q");
  await sees(/exit 0\s+done 0/);
  expect(modes()).toBe("alternate 0, cursor 1");
  expect(read("after")).toBe(read("before"));
});

test("the terminal is left as it was found when learn is told to end", async () => {
  const { home, read } = newStudent();
  const { press, sees, modes } = openTerminal(home);
  press(
    learn("--language c").replace('"$NODE"', () => `sh -c 'echo $$ > pid; exec "$@"' - "$NODE"`),
    "Enter",
  );
  await sees("q:quit");
  expect(modes()).toBe("alternate 1, cursor 0");
  process.kill(Number(read("pid")), "SIGTERM");
  await sees("done 0");
  expect(modes()).toBe("alternate 0, cursor 1");
  expect(read("after")).toBe(read("before"));
});

test("a command that is wider than the screen can be copied as one line", async () => {
  const { home, write, run } = newStudent();
  write("work/game.c", shipped("solutions/05-difficulty/game.c"));
  const command = / play --secret .*/.exec((await run("learn --phase 6")).stdout.split("See it for yourself")[1])[0];
  expect(command.length).toBeGreaterThan(80);
  const { press, sees } = openTerminal(home);
  press(learn(), "Enter");
  await sees("To do in");
  press("l");
  await sees(command);
});

test("a student sees the line and what changed, steps through the game, and goes back", async () => {
  const { home, read, write } = newStudent();
  const { press, sees, tmux } = openTerminal(home);
  const right = shipped("solutions/03-feedback/game.c");
  const wrong = right.replace("guess < secret", "guess <= secret");
  tmux("resize-window", "-x", "80", "-y", "50");
  press(learn("--language c --phase 3"), "Enter");
  await sees("Phase 3 of 8");
  write("work/game.c", right);
  await sees("Phase 3 passes!");

  write("work/game.c", wrong);
  await sees(/One change there mends this:[\s\S]*> \d+ \| +if \(guess <= secret/);
  await sees(/What has changed in game\.c.*\n.*\n +- +\| +if \(guess < secret.*\n +\+ \d+ \| +if \(guess <= secret/);

  press("s");
  await sees(/Step 1 of \d+: line \d+ of game\.c/);
  press("Space");
  await sees(/\*guess = (\d+)[\s\S]*Enter your guess: \[\[\1\]\]/);
  press("End");
  await sees(/Then the program[\s\S]*Too low/);

  press("u");
  await sees("Press u again");
  expect(read("work/game.c")).toBe(wrong);
  press("u");
  await sees("Phase 3 passes!");
  expect(read("work/game.c")).toBe(right);
  const [saved] = readdirSync(join(home, "work/.hilo/saved"));
  expect(read(`work/.hilo/saved/${saved}/game.c`)).toBe(wrong);
});
