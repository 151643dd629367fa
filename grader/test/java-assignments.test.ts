import { expect, test } from "vitest";
import { typing } from "../src/core/api.ts";
import { recorded } from "./support/assignments.ts";
import { withText } from "./support/index.ts";
import { describeWith } from "./support/tools.ts";

const functions = {
  sortUp: { takes: ["int[]"] },
  longest: { takes: ["string[]"], returns: "string" },
  half: { takes: ["int"], returns: "float" },
  tally: { takes: ["string[][]"], returns: "map<int>" },
  total: { takes: ["map<float>", "bool"], returns: "float" },
};
const values = {
  sortUp: [[[3, -1, 2]], [[]]],
  longest: [[["a", 'é"\\\n\u0001,]', ""]]],
  half: [[7]],
  tally: [[[["b", "a"], [], ["b"]]]],
  total: [[{ tea: 1.5, cake: 2 }, true]],
};
const inPython = `
def sort_up(numbers): numbers.sort()
def longest(words): return max(words, key=len)
def half(n): return n / 2
def tally(rows): return {word: sum(rows, []).count(word) for row in rows for word in row}
def total(prices, twice): return sum(prices.values()) * (1 + twice)
`;
const withArrays = `import java.util.*;
public class Task {
  static void sortUp(int[] numbers) { Arrays.sort(numbers); }
  static String longest(String... words) { return Collections.max(List.of(words), Comparator.comparing(String::length)); }
  static double half(int n) { return n / 2.0; }
  static double half(double n) { return -1; }
  static Map<String, Integer> tally(String[][] rows) {
    Map<String, Integer> counts = new HashMap<>();
    for (var row : rows) for (String word : row) counts.merge(word, 1, Integer::sum);
    return counts;
  }
  static double total(Map<String, Double> prices, boolean twice) { double sum = 0; for (double each : prices.values()) sum += each; return twice ? 2 * sum : sum; }
}`;
const withLists = withArrays
  .replaceAll("static ", "private ")
  .replace("int[] numbers) { Arrays", "ArrayList<Long> numbers) { Collections")
  .replace("String[][]", "List<List<String>>");

describeWith(["a JDK"], "Java", () => {
  test("methods are marked against a reference in another language, with no main", async () => {
    const checks = Object.entries(values).map(([name, calls]) => [
      name,
      { calls: calls.map((each) => ({ function: name, with: each })) },
    ]);
    const { lost } = await recorded(
      { functions, checks: Object.fromEntries(checks) },
      { "solution/task.py": inPython },
    );
    expect(await lost({ "Task.java": withArrays })).toEqual([]);
    expect(await lost({ "Task.java": withLists })).toEqual([]);
    expect(await lost({ "Task.java": withArrays.replace("n / 2.0", "n / 2") })).toEqual(["half"]);
  });

  test("a batch has its arguments, its input and its files", async () => {
    const text = `import java.nio.file.*;
      class Task { public static void main(String[] args) throws Exception {
        int count = System.in.readAllBytes().length;
        Files.writeString(Path.of("out.txt"), Files.readString(Path.of("in.txt")) + String.join("|", args));
        System.out.println(count + " " + System.console());
      } }`;
    const files = [{ path: "in.txt", bytes: new TextEncoder().encode("é:") }];
    const plan = {
      draws: [],
      run: 0,
      args: ["-Xint", "@two é", ""],
      input: "x".repeat(100_000),
      files,
      collects: ["none", "out.txt"],
    };
    const session = await withText({ "Task.java": text }, (program) => program.play(plan, typing([])));
    expect(session.turns).toEqual([{ output: "100000 null\n" }]);
    expect(Object.entries(session.files).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)])).toEqual([
      ["out.txt", "é:-Xint|@two é|"],
    ]);
  });
});
