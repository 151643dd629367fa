import fc from "fast-check";
import { expect, test } from "vitest";
import { steer, typing } from "../src/core/api.ts";
import { explain, locate } from "../src/core/explain/explain.ts";
import { render } from "../src/core/text/catalogue.ts";
import { findProgram } from "../src/grading/submission/find-program.ts";
import { java } from "../src/languages/java/index.ts";
import { findJdk } from "../src/languages/java/jdk.ts";
import { chooseSandbox } from "../src/runtime/native/sandbox/choose.ts";
import { submissionOf, withText } from "./support/index.ts";
import { describeWith } from "./support/tools.ts";

const packages = "io nio.file security time util util.concurrent util.function util.random".split(" ");
const header = packages.map((name) => `import java.${name}.*;`).join(" ");
const inJava = (body, members = "") => ({
  "Game.java": `${header}\npublic class Game {\n${members} public static void main(String[] args) throws Exception {\n${body}\n}\n}\n`,
});
/** One build serves a whole table: the first line that is typed picks the row. */
const rowsInJava = (rows, members) =>
  inJava(
    `switch (System.in.read() - 'A' + 0 * System.in.read()) {\n${rows.map((row, at) => `case ${at} -> { ${row} }`).join("\n")}\n}`,
    members,
  );
const playRow = (program, at, plan = {}, lines = []) =>
  program.play({ draws: [], run: 0, ...plan }, typing([String.fromCharCode(65 + at), ...lines]));
const lastOutput = ({ turns }) => turns.at(-1).output.trim();
const play = (files, lines = [], options) =>
  withText(files, (program) => program.play({ draws: [], run: 0 }, typing(lines)), options);
const problemOf = (files) =>
  play(files).then(
    () => undefined,
    (problem) => ({ status: problem.details.status, ...problem.describe("en", java) }),
  );

describeWith(["a JDK"], "Java", () => {
  test("every usual way to draw gives the steered number, in game after game", async () => {
    const draws = [
      "new Random().nextInt(100) + 1",
      "new Random().nextInt(1, 101)",
      "(int) (Math.random() * 100) + 1",
      "(int) Math.ceil(new Random().nextFloat() * 100)",
      "Math.abs(new Random().nextInt()) % 100 + 1",
      "Math.floorMod(new Random().nextLong(), 100) + 1",
      "new Random(System.nanoTime()).nextLong(100) + 1",
      "new Random().ints(1, 101).findFirst().getAsInt()",
      "ThreadLocalRandom.current().nextInt(1, 101)",
      "((Random) ThreadLocalRandom.current()).nextInt(100) + 1",
      "new SecureRandom().nextInt(100) + 1",
      "SecureRandom.getInstanceStrong().nextInt(100) + 1",
      "new SplittableRandom().nextInt(1, 101)",
      "RandomGenerator.getDefault().nextInt(1, 101)",
      'RandomGeneratorFactory.of("Random").create().nextInt(1, 101)',
      "new Random() { int roll() { return nextInt(100) + 1; } }.roll()",
      "((Supplier<Random>) Random::new).get().nextInt(100) + 1",
      "(int) (((DoubleSupplier) Math::random).getAsDouble() * 100) + 1",
      "shared.nextInt(100) + 1",
    ];
    const rows = draws.map((draw) => `System.out.println(${draw});`);
    await withText(rowsInJava(rows, "static final Random shared = new Random();"), (program) =>
      fc.assert(
        fc.asyncProperty(fc.integer({ min: 1, max: 100 }), async (secret) => {
          for (const [at, draw] of draws.entries()) {
            const session = await playRow(program, at, { draws: [steer(secret, 100)] });
            expect(lastOutput(session), draw).toBe(String(secret));
            expect(session.events.filter(({ kind }) => kind === "draw")).toHaveLength(1);
          }
        }),
        { seed: 1, numRuns: 8, examples: [[1], [100]] },
      ),
    );
  });

  test("only a constant seed is the same in two runs, and a shuffle repeats with its run", async () => {
    const rows = [
      "new Random(42).nextInt(9);",
      "Random made = new Random(); made.setSeed(42); made.nextInt(9);",
      "new Random().nextInt(9);",
      "new Random(new Date().getTime()).nextInt(9);",
      "new Random(LocalTime.now().toNanoOfDay()).nextInt(9);",
      "List<Integer> all = new ArrayList<>(); for (int n = 0; n < 30; n++) all.add(n); Collections.shuffle(all); Collections.shuffle(all, new SecureRandom()); System.out.println(all);",
    ];
    await withText(rowsInJava(rows), async (program) => {
      const seedOf = async (at, run) => (await playRow(program, at, { run })).events.find(({ seed }) => seed).seed;
      for (const at of [0, 1, 2, 3, 4]) {
        expect(await seedOf(at, 1), rows[at]).toBe(await seedOf(at, 1));
        expect((await seedOf(at, 1)) === (await seedOf(at, 2)), rows[at]).toBe(at < 2);
      }
      const shuffled = async (run) => lastOutput(await playRow(program, 5, { run }));
      expect(await shuffled(1)).toBe(await shuffled(1));
      expect(await shuffled(1)).not.toBe(await shuffled(2));
    });
  });

  test("every usual way to read gets its line", async () => {
    const reads = [
      "new Scanner(System.in).nextInt()",
      "Integer.parseInt(new Scanner(System.in).nextLine())",
      "Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine())",
      "Integer.parseInt(System.console().readLine())",
      "Integer.parseInt(new String(System.console().readPassword()))",
      "new Scanner(new BufferedInputStream(System.in)).nextInt()",
      "new Scanner(new FileInputStream(FileDescriptor.in)).nextInt()",
      "Executors.newSingleThreadExecutor().submit(() -> new Scanner(System.in).nextInt()).get(1, TimeUnit.HOURS)",
      "polled()",
    ];
    const polled =
      "static int polled() throws Exception { while (System.in.available() == 0) Thread.sleep(9); return new Scanner(System.in).nextInt(); }";
    const rows = reads.map((read) => `System.out.print("é? "); System.out.println(${read} + ${read});`);
    await withText(rowsInJava(rows, polled), async (program) => {
      for (const [at, read] of reads.entries()) {
        const { turns, ending } = await playRow(program, at, {}, ["40", "2"]);
        expect([turns.map(({ output }) => output), ending.kind], read).toEqual([["", "é? ", "", "42\n"], "finished"]);
      }
    });
  });

  test("a pause takes no time but moves the clock, and the player beats a time limit", async () => {
    const timed = (pause) =>
      `long start = System.currentTimeMillis(); ${pause} System.out.println((System.currentTimeMillis() - start) / 1000);`;
    const late = 'System.out.println("late"); System.exit(1);';
    const rows = [
      "Thread.sleep(601_000);",
      "TimeUnit.SECONDS.sleep(601);",
      "Thread other = new Thread() { public void run() { try { sleep(601_000); } catch (Exception e) {} } }; other.start(); other.join();",
      'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); Runtime.getRuntime().exec(new String[] {"clear"}); Thread.sleep(601_000);',
      `Timer limit = new Timer(); limit.schedule(new TimerTask() { public void run() { ${late} } }, 5); new Scanner(System.in).next(); limit.cancel(); Thread.sleep(600_000);`,
      `Thread limit = new Thread(() -> { try { Thread.sleep(5); ${late} } catch (InterruptedException e) {} }); limit.start(); new Scanner(System.in).next(); limit.interrupt(); Thread.sleep(600_000);`,
    ];
    await withText(rowsInJava(rows.map(timed)), async (program) => {
      for (const [at, row] of rows.entries())
        expect(lastOutput(await playRow(program, at, {}, ["x"])), row).toBe("601");
      expect(lastOutput(await playRow(program, 4, { run: 2_000_000 }, ["x"]))).toBe("604");
    });
  });

  test("every ending is named, and the next game starts afresh", async () => {
    const finished = (code) => ({ kind: "finished", code });
    const endings = [
      [
        'System.out.println(++games + " " + new File("kept").createNewFile()); System.out.close();',
        finished(0),
        "1 true",
      ],
      ['try { System.exit(3); } finally { System.out.println("after"); }', finished(3), ""],
      ["Runtime.getRuntime().exit(4);", finished(4), ""],
      ['Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("bye")));', finished(0), "bye"],
      ['new Thread(() -> System.out.print("last")).start();', finished(0), "last"],
      ["for (;;) try { new Scanner(System.in).next(); } catch (Throwable any) {}", { kind: "waiting" }, ""],
      ['System.out.print("before"); for (;;) games++;', { kind: "stuck" }, "before"],
      ['for (;;) System.out.println("again");', { kind: "endless-output" }, expect.stringContaining("again")],
      ["main(args);", { kind: "waiting" }, ""],
      ["games = 1 / games;", { kind: "crashed", reason: "ArithmeticException" }, ""],
      ["games = new long[200_000_000].length;", { kind: "crashed", reason: "OutOfMemoryError" }, ""],
    ];
    const files = rowsInJava(
      endings.map(([row]) => row),
      "static int games;",
    );
    const sandbox = await chooseSandbox("auto", { isClass: true }).catch(() => undefined);
    const use = async (program) => {
      for (const [at, [row, ending, output]] of endings.entries()) {
        const session = await playRow(program, at);
        expect([session.ending, lastOutput(session)], row).toEqual([ending, output]);
        expect(lastOutput(await playRow(program, 0)), row).toBe("1 true");
      }
    };
    await withText(files, use, { sandbox });
  });

  test("the JVM's commonest errors are explained, at the program's own line", async () => {
    const crashes = [
      ["new Scanner(System.in).close(); new Scanner(System.in).nextInt();", /closed at Game.java:5\b/],
      ["Scanner in = new Scanner(System.in); in.close(); in.nextInt();", /after closing/],
      ["Scanner in = new Scanner(System.in); in.nextInt(); Integer.parseInt(in.nextLine());", /call nextLine once/],
      ["Scanner in = new Scanner(System.in); in.nextInt(); in.nextInt();", /not a number/],
      ["new Random().nextInt(0);", /no numbers/],
      ['System.out.printf("%d", 0.5);', /printf/],
      ["System.out.print(args[0]);", /past the end/],
      ["Random none = null; none.nextInt();", /with new/],
    ];
    await withText(rowsInJava(crashes.map(([row]) => row)), async (program) => {
      for (const [at, [row, cause]] of crashes.entries()) {
        const { errorOutput } = await playRow(program, at, {}, ["1", "abc"]);
        expect(render(explain(errorOutput, java.errors) ?? "", "en"), row).toMatch(cause);
        expect(locate(errorOutput, java.errors)).toEqual({ file: "Game.java", line: 5 + at });
      }
    });
  });

  test.each([
    ["int n = 1", /has not been ended/],
    ["scanner in;", /class scanner/],
    ["System.out.println(secert);", /name secert/],
    ['system.out.println("Hi");', /big S/],
    ["int n = Math.random() * 100;", /\(int\)/],
    ["int n = 0; if (n = 5) {}", /needs ==/],
    ["int n; n++;", /n may be read before/],
    ["Thread.sleep(1); hashCode();", /Put static/],
    ["System.out.println(“Hi”);", /curly/],
  ])("javac's error is explained: %s", async (line, cause) => {
    const explanation = expect.stringMatching(cause);
    expect(await problemOf(inJava(line))).toMatchObject({
      status: "build-failed",
      file: "Game.java",
      line: 4,
      explanation,
    });
  });

  test.each([
    [
      "a dialog, whatever is caught",
      inJava('for (;;) try { javax.swing.JOptionPane.showInputDialog("?"); } catch (Throwable any) {}'),
      "opens-window",
    ],
    ["a frame", inJava("new javax.swing.JFrame();"), "opens-window"],
    [
      "a frame on Swing's thread",
      inJava("javax.swing.SwingUtilities.invokeLater(javax.swing.JFrame::new);"),
      "opens-window",
    ],
    [
      "JavaFX",
      { "Game.java": "import javafx.application.Application;\npublic class Game extends Application {}" },
      "opens-window",
    ],
    ["a library", { "Game.java": `import org.fusesource.jansi.Ansi;\n${java.samples.empty}` }, "missing-package"],
  ])("no mark, and no zero, for %s", async (_, files, diagnosis) => {
    expect(await problemOf(files)).toMatchObject({ status: "error", diagnosis });
  });

  test("a window that is never opened is no obstacle", async () => {
    const unused = 'static void show() { javax.swing.JOptionPane.showMessageDialog(new javax.swing.JFrame(), ""); }';
    expect(lastOutput(await play(inJava("System.out.println(new Scanner(System.in).next());", unused), ["7"]))).toBe(
      "7",
    );
  });

  test.each([
    ["25", 'void main() { IO.println(IO.readln("?") + new Random().nextInt(1)); }'],
    ["25", 'class Game { static void main() { IO.println(IO.readln("?") + 0); } }'],
    ["21", 'class Game { void main() { System.out.println(java.util.List.of("70").getFirst()); } }'],
  ])("what Java %s added runs there, and gets no mark before it: %s", async (since, text) => {
    const files = { "Game (1).java": text };
    if ((await findJdk()).release >= Number(since)) expect(lastOutput(await play(files, ["7"]))).toBe("70");
    else
      expect(await problemOf(files)).toMatchObject({
        status: "error",
        message: expect.stringContaining(`Java ${since}`),
      });
  });

  test("a stray brace is the program's own error on any JDK", async () => {
    const text = "class Game {\n}\n public static void main(String[] args) {}\n}\n";
    expect(await problemOf({ "Game.java": text })).toMatchObject({ status: "build-failed" });
  });

  test("methods are called wherever they are, and given the Scanner that they ask for", async () => {
    const members = `
      static Scanner late; static int top; final Scanner own = new Scanner(System.in); static final Scanner early = new Scanner(System.in);
      Game() { own.nextInt(); }
      private int twice(long n) { return (int) n * 2; }
      int ask() { return own.nextInt(); }
      static int askWith(Scanner in, boolean adds) { return in.nextInt() + (adds ? 1 : 0); }
      static int askLate() { return late.nextInt() + early.nextInt() + top; }
      static class Inner { static int nested() { return 5; } }`;
    await withText(inJava("late = new Scanner(System.in); top = 50; early.nextInt();", members), async (program) => {
      const call = async (name, args = [], afterSetUp = false) =>
        (
          await program.play(
            { draws: [], run: 0, call: { names: ["absent", name], args, afterSetUp } },
            typing(["7", "8"]),
          )
        ).call;
      expect(await call("twice", [4])).toEqual({ kind: "returned", value: 8 });
      expect(await call("ask")).toEqual({ kind: "returned", value: 7 });
      expect(await call("askWith", [true])).toEqual({ kind: "returned", value: 8 });
      expect(await call("nested")).toEqual({ kind: "returned", value: 5 });
      expect(await call("askLate")).toEqual({ kind: "did-not-return" });
      expect(await call("askLate", [], true)).toEqual({ kind: "returned", value: 65 });
      expect(await call("twice")).toEqual({ kind: "other-parameters" });
      expect(await call("unwritten")).toEqual({ kind: "missing" });
    });
  });

  test("a project builds whatever its files and folders are called", async () => {
    const files = {
      "src/wrong name.java":
        "package hilo; import util.*; public class Start { public static void main(String[] a) { System.out.println(new Round().n + Dice.n + far.Away.n); } }",
      "src/Round.java": "package hilo; class Round { int n = 1; }",
      "elsewhere/Dice.java": "package util; public class Dice { public static int n = 2; }",
      "far/Away.java": "package far; public class Away { public static int n = 4; }",
      "module-info.java": "module hilo {}",
    };
    expect(lastOutput(await play(files))).toBe("7");
  });
});

test("Java: a program is its main class and those that it names, the nearest of each", () => {
  const files = {
    "game/src/Main.java": 'class Main { /* Draft */ public static void main(String[] a) { new Round("Notes"); } }',
    "game/src/Round.java": "class Round { Score score; }",
    "game/src/Round (old).java": "class Round { broken",
    "game/src/Score.java": "record Score() {}",
    "backup/Score.java": "record Score() {}",
    "game/src/Draft.java": "class Draft { broken",
    "game/src/Notes.java": "class Notes { broken",
    "game/test/RoundTest.java": "import org.junit.Test; class RoundTest { Round round; }",
  };
  const paths = findProgram(submissionOf(files), "game").source.files.map(({ path }) => path);
  expect(paths).toEqual(["game/src/Main.java", "game/src/Round.java", "game/src/Score.java"]);
});

test("Java: the IDE's own greeting is not taken for a second program", () => {
  const files = {
    "src/Main.java": 'class Main { public static void main(String[] args) { System.out.println("Hello world!"); } }',
    "src/Guessing.java": java.samples.doubler.replace("Main", "Guessing"),
  };
  expect(findProgram(submissionOf(files), "game").source.files.map(({ path }) => path)).toEqual(["src/Guessing.java"]);
});
