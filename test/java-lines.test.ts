import { checksOf, findLines, fixOf, gradeRecorded, submissionOf, testOptions } from "@hilo/grader/testing";
import { guess } from "@hilo/guess";
import { expect, test } from "vitest";
import { editsOf } from "../grader/src/core/edits/index.ts";
import { codeOfProgram } from "../grader/src/core/lines/sources.ts";
import { gameToWatch, traceGame } from "../grader/src/core/trace/trace.ts";
import { withText } from "../grader/test/support/index.ts";
import { describeWith } from "../grader/test/support/tools.ts";
import { shipped } from "./support/student.ts";

const recorded = (texts) =>
  gradeRecorded(submissionOf(texts), testOptions(guess, { phases: guess.phases.slice(0, 4) }));
const solution = shipped("solutions/04-loop/game.java");

/** Right up to phase 4, with what makes javac refuse a careless copy. */
const awkward = {
  "Main.java": "public class Main { public static void main(String[] args) { new Round(100).play(); } }",
  "Round.java": `import java.util.*;
public class Round {
    private static final int LOW = -1, HIGH = 1;
    private static Scanner keyboard = new Scanner(System.in);
    private final int secret;
    private int attempts;
    Round(int top) {
        secret = new Random().nextInt(top) + 1;
    }
    static int ask() {
        while (true) {
            System.out.print("Enter your guess: ");
            if (keyboard.hasNextInt()) return keyboard.nextInt();
            keyboard.next();
        }
    }
    void play() {
        int guess, side = 0;
        boolean isOver;
        String reply;
        do {
            guess = ask();
            attempts++;
            side = Integer.compare(guess, secret);
            switch (side) {
                case LOW:
                    String word = "low";
                    reply = "Too " + word + "! Try again.";
                    break;
                case HIGH:
                    reply = "Too high! Try again.";
                    break;
                default:
                    reply = "Correct!";
            }
            List.of(reply).forEach(line -> { System.out.println(line); });
            isOver = side == 0;
        } while (!isOver);
    }
} // The end.`,
};

describeWith(["a JDK"], "Java", () => {
  test.each([
    ["guess < secret", "guess <= secret"],
    ["new Random()", "new Random(42)"],
    ["attempts++;", "attempts++; keyboard.close();"],
    ["keyboard.nextInt();", "keyboard.nextInt()"],
    ["static int randInt", "int randInt"],
    ["generator.nextInt(max - min + 1)", "Math.random() * (max - min + 1)"],
    ["generator.nextInt(max - min + 1)", "(int) Math.random() * (max - min + 1)"],
    ["import java.util.Scanner;", "import java.io.File;"],
  ])("a fix is proved where %s is written as %s", async (right, wrong) => {
    const text = solution.replace(right, wrong);
    const fix = fixOf(await findLines(await recorded({ "game.java": text })));
    const line = text.slice(0, text.indexOf(wrong)).split("\n").length;
    expect(fix).toMatchObject({ score: 50, edits: [{ file: "game.java", line }] });
  });

  test("a slip in a second class is found", async () => {
    const texts = { ...awkward, "Round.java": awkward["Round.java"].replace("Random()", "Random(7)") };
    const result = await findLines(await recorded(texts));
    expect(checksOf(result)["secret.seeded"].lines[0]).toEqual({ file: "Round.java", line: 8 });
  });

  test("a copy with many edits in it is refused only for those that are wrong alone", async () => {
    const [, code] = await codeOfProgram((await recorded(awkward)).program);
    const edits = editsOf(code).filter(({ kind }) => ["comparison", "number", "branches"].includes(kind));
    const { text, held } = code.syntax.variants(
      code,
      edits.filter(({ line }) => line > 3),
    );
    expect(held.length).toBeGreaterThan(10);
    await withText({ ...awkward, "Round.java": text }, async () => {});
  });

  test("a game is traced line by line, as it was played", async () => {
    const graded = await recorded(awkward);
    const game = gameToWatch(graded);
    const { steps } = await traceGame(graded.program, game);
    const played = game.session.turns.map(({ output, input }) => output + (input === undefined ? "" : `${input}\n`));
    expect(steps.flatMap(({ screen }) => screen.map(({ text }) => text)).join("")).toBe(played.join(""));
    const [first, second] = steps.filter(({ line }) => line === 22).map(({ variables }) => variables);
    expect(first).toEqual(
      expect.arrayContaining([{ name: "attempts", value: "0" }, { name: "guess" }, { name: "reply" }]),
    );
    expect(second).toEqual(
      expect.arrayContaining([
        { name: "attempts", value: "1" },
        { name: "guess", value: game.session.turns[0].input },
      ]),
    );
  });
});
