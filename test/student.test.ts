import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "./support/hilo.ts";
import { newStudent, shipped } from "./support/student.ts";

/** A student whose work folder already holds `text`. */
async function studentWith(text, file = "game.c", options = "") {
  const student = newStudent();
  student.write(`work/${file}`, text);
  await student.run(`start ${options}`.trim());
  return student;
}

const keptIn = (stdout) => /kept in (.+)/.exec(stdout)[1];

describe("start and reset", () => {
  test("keep a dated copy of what they replace, and say where", async () => {
    const { run, read, write, home } = await studentWith("// mine");
    expect(read("work/game.c")).toBe("// mine");
    expect(read(`${keptIn((await run("start 4")).stdout)}/game.c`)).toBe("// mine");
    expect(read("work/game.c")).toBe(shipped("phases/04-loop/starter/game.c"));

    write("work/game.c", "// mine again");
    expect(await run("reset")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("reset --yes") });
    expect(read(`${keptIn((await run("reset --yes")).stdout)}/game.c`)).toBe("// mine again");
    expect(read("work/game.c")).toBe(shipped("phases/01-secret/starter/game.c"));

    await run("start --language ts");
    expect(readdirSync(join(home, "work"))).toEqual([".hilo", "game.ts"]);
  });

  test("change nothing for a catch-up point that the course lacks", async () => {
    const { run, read, write } = newStudent();
    await run("start --course thinking --language py");
    write("work/thinking.py", "# mine");
    const progress = read("work/.hilo/progress.json");
    expect(await run("start 4")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Phase 4 has no starter"),
    });
    expect([read("work/thinking.py"), read("work/.hilo/progress.json")]).toEqual(["# mine", progress]);
  });

  test("leave alone a folder named work that holds other things", async () => {
    const { run, write, home } = newStudent();
    write("work/some-project/notes.txt", "");
    expect(await run("start --language c")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("other things"),
    });
    expect(readdirSync(join(home, "work"))).toEqual(["some-project"]);
  });
});

describe("odd habits", () => {
  test("a damaged record is set aside, and the course and phase are found from the files", async () => {
    const { run, read, write } = await studentWith(
      shipped("solutions/thinking/warning/thinking.c"),
      "thinking.c",
      "--course thinking",
    );
    await run("progress");
    write("work/.hilo/progress.json", "<<<<<<< HEAD");
    const { stdout, stderr } = await run("submit");
    expect(stdout).toContain("which holds: thinking.c");
    expect(read(`${/now in (\S+)\./.exec(stderr)[1]}/progress.json`)).toBe("<<<<<<< HEAD");
    await run("hint");
    expect((await run("start")).stdout).toContain("work/thinking.c, at phase 2");
  });

  test("a renamed program is named", async () => {
    const { run, home } = await studentWith("// mine");
    renameSync(join(home, "work/game.c"), join(home, "work/guess.c"));
    expect((await run("hint")).stderr).toContain("If work/guess.c is your program, rename it to game.c.");
  });

  test("a program in a second language is not left out silently, and can be switched to", async () => {
    const { run, read, write } = await studentWith("int main(void) {}");
    write("work/game.py", "# mine");
    expect((await run("submit")).stdout).toMatch(/work\/game.py is not handed in.*start --language py/);
    await run("start --language py");
    expect((await run("submit")).stdout).toContain("which holds: game.py");
    expect(read("work/game.c")).toBe("int main(void) {}");
  });

  test("the locale is remembered, also for errors, until another is chosen", async () => {
    const { run } = await studentWith("int main(void) {}", "game.c", "--locale ar");
    expect((await run("hint")).stdout).toContain("التلميح");
    expect((await run("reset")).stderr).toMatch(/\p{Script=Arabic}/u);
    await run("start --locale en");
    expect((await run("hint")).stdout).toContain("Hint");
  });
});

describe("with no terminal", () => {
  test("learn prints the lesson in the student's language and the next thing to fix", async () => {
    const { run } = newStudent();
    expect(await run("learn")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("learn --language") });
    const { stdout, exitCode } = await run("learn --language c");
    expect(stdout).toMatch(/Your task[\s\S]*srand[\s\S]*0\/8 passed[\s\S]*secret\.draws/);
    expect(stdout).not.toMatch(/TypeScript|randInt|pnpm play/);
    expect(exitCode).toBe(0);
  });

  test("learn gives the cause and the compiler's warnings before the game", async () => {
    const { run } = await studentWith(shipped("solutions/02-input/game.c").replace("&guess", "guess"));
    expect((await run("learn --phase 2")).stdout).toMatch(
      /Likely cause[\s\S]*game\.c:\d+.*warning[\s\S]*The game, with/,
    );
  });

  test("advice has hints too", async () => {
    const { run } = await studentWith(
      shipped("solutions/thinking/own-range/thinking.c"),
      "thinking.c",
      "--course thinking",
    );
    expect((await run("hint")).stdout).toMatch(/costs no points.*\nA recording[\s\S]*Hint 1 of 3/);
  });

  test("learn in Arabic also writes a right-to-left page", async () => {
    const { run, read } = newStudent();
    const { stdout } = await run("learn --language c", { env: { LANG: "ar_EG.UTF-8" } });
    expect(stdout).toMatch(/المرحلة 1 من 8[\s\S]*file:\/\/.*lesson\.html/);
    expect(read("work/.hilo/lesson.html")).toMatch(/dir="rtl"[\s\S]*مهمتك[\s\S]*srand/);
  });

  test("hint gives one more each time, and progress shows where the student is, also from a subfolder", async () => {
    const { run, home } = await studentWith(shipped("solutions/02-input/game.c"));
    expect((await run("hint")).stdout.match(/Phase \d|Hint \d/g)).toEqual(["Phase 3", "Hint 1"]);
    expect((await run("hint")).stdout.match(/Hint \d/g)).toEqual(["Hint 1", "Hint 2"]);
    const { stdout } = await run("progress", { cwd: join(home, "work") });
    expect(stdout).toMatch(/1 .* passed +10\/10 +<- you are here\n +2 .* passed .*\n +3 .* not yet/);
  });
});

describe("play", () => {
  test("replays a game as a terminal would show it, and takes the same guesses from a pipe", async () => {
    const { run } = await studentWith(shipped("solutions/04-loop/game.c"));
    const game = "Enter your guess: 50\nToo low! Try again.\nEnter your guess: 73\nCorrect!\n\n[The program ended.]\n";
    expect((await run("play --secret 73 --guesses 50,73")).stdout).toBe(game);
    expect((await run("play --secret 73", { input: "50\r\n73" })).stdout).toBe(game);
    expect((await run("play --secret 73 --guesses 50")).stdout).toContain("still waiting");
    expect((await run("play --help")).stdout).toMatch(/--secret[\s\S]*--guesses[\s\S]*--course/);
    expect((await run("play --secrte 73")).exitCode).toBe(2);
  });

  test.each(["1", "3"])("holds the secret when the person picks level %s", async (level) => {
    const { run, write } = newStudent();
    write("game.c", shipped("solutions/05-difficulty/game.c"));
    expect((await run("play game.c --secret 37", { input: `${level}\n37\n` })).stdout).toContain("37\nCorrect!");
  });

  test("shows a crash with the program's own error", async () => {
    const { run, write } = newStudent();
    write("game.py", "print(int(input('Guess: ')))\n");
    expect((await run("play game.py", { input: "abc\n" })).stdout).toMatch(
      /Guess: abc\n[\s\S]*crashed[\s\S]*ValueError/,
    );
  });

  test("repeats a failed check's game from the command that the check prints", async () => {
    const { run, write } = newStudent();
    write("game.c", shipped("solutions/05-difficulty/game.c").replace(/= 500/, "= 400"));
    const [{ phases }] = JSON.parse((await run("grade game.c --phase 5 --format json")).stdout).submissions;
    const { replay, game } = phases.flatMap(({ checks }) => checks).find(({ status }) => status === "fail");
    const shown = game.turns
      .map(({ output, input }) => (input === undefined ? output : `${output}${input}\n`))
      .join("");
    expect((await run(replay.split(" ").slice(1))).stdout).toContain(shown);
  });
});

test("record and submit make a zip that grade accepts, recording and all", async () => {
  const source = shipped("solutions/thinking/game/thinking.c");
  const { run, read, home } = await studentWith(source, "thinking.c", "--course thinking");
  const recordingCheck = async () => {
    const [{ phases, score }] = JSON.parse(
      (await run("grade thinking-submission.zip --course thinking --format json")).stdout,
    ).submissions;
    return [score, phases[0].checks.find(({ id }) => id === "game.recording").status];
  };
  expect((await run("submit")).stdout).toMatch(/Warning: still missing/);
  expect(await recordingCheck()).toEqual([100, "fail"]);

  await run("record", { input: "10\n64\ny\n90\n64\nn\n" });
  const recording = read("work/typescript");
  expect(recording).toMatch(/\$ gcc -Wall thinking.c[\s\S]*Your guess\? 10\nToo low![\s\S]*Your guess\? 90\nToo high!/);
  const { stdout } = await run("submit");
  expect(stdout).not.toContain("Warning");
  expect(stdout).toContain("hilo grade thinking-submission.zip --course thinking");
  expect(await recordingCheck()).toEqual([100, "pass"]);

  expect((await run("record")).exitCode).toBe(1);
  expect(read("work/typescript")).toBe(recording);
  expect(read(`${keptIn((await run("record", { input: "64\n" })).stdout)}/typescript`)).toBe(recording);
  expect(existsSync(join(home, "game-submission.zip"))).toBe(false);
});

test("an outside course is remembered", async () => {
  const { run, read } = newStudent();
  await run(["start", "--course", join(root, "examples/dice"), "--language", "c"]);
  expect(read("work/dice.c")).toBe(shipped("examples/dice/starter/dice.c"));
  expect((await run("hint")).stdout).toMatch(/Two dice[\s\S]*Hint 1/);
});

test("checkup tells a language that works from one whose compiler is missing", async () => {
  const { stdout, exitCode } = await newStudent().run("checkup", { env: { CXX: "no-such-compiler" } });
  expect(stdout).toMatch(/^C +works/m);
  expect(stdout).toMatch(/^C\+\+ +does not work yet\n.*no-such-compiler/m);
  expect(exitCode).toBe(0);
});
