import { beforeEach, expect, test } from "vitest";
import { recorded } from "./support/assignments.ts";

const functions = {
  sortUp: { takes: ["int[]"] },
  longest: { takes: ["string[]"], returns: "string" },
  half: { takes: ["int"], returns: "float" },
  greet: { takes: ["string", "bool"] },
  tally: { takes: ["string[][]"], returns: "map<int>" },
  root: { takes: ["float"], returns: "float" },
};
const values = {
  sortUp: [[[3, -1, 2]], [[]]],
  longest: [[["a", 'é"\\\n\u0001,]', ""]]],
  half: [[7]],
  greet: [["Sam", true]],
  tally: [[[["b", "a"], [], ["b"]]]],
  root: [[2], [-1]],
};
const python = `
def sort_up(numbers): numbers.sort()
def longest(words): return max(words, key=len)
def half(n): return n / 2
def greet(name, loud): print("Hi", name + "!" * loud)
def tally(rows): return {word: sum(rows, []).count(word) for row in rows for word in row}
def root(x):
    if x < 0: raise ValueError("negative")
    return x ** 0.5
`;
const inC = `#include <math.h>
#include <stdio.h>
#include <string.h>
static void sort_up(int a[], size_t n) {
  for (size_t i = 0; i < n; i++) for (size_t j = 0; j < i; j++) if (a[i] < a[j]) { int t = a[i]; a[i] = a[j]; a[j] = t; }
}
const char *longest(const char *words[], int n) { int best = 0; while (n--) if (strlen(words[n]) > strlen(words[best])) best = n; return words[best]; }
float half(int n) { return n / 2.0; }
void greet(char name[], int loud) { printf("Hi %s%s\\n", name, loud ? "!" : ""); }
`;
const inCpp = `#include <bits/stdc++.h>
using namespace std;
void sortUp(vector<long long> &a) { sort(a.begin(), a.end()); }
string longest(const vector<string> &words) { string best; for (auto &word : words) if (word.size() > best.size()) best = word; return best; }
auto half = [](int n) { return n / 2.0; };
void greet(const string &name, bool loud) { cout << "Hi " << name << (loud ? "!" : "") << "\\n"; }
map<string, int> tally(vector<vector<string>> rows) { map<string, int> counts; for (auto &row : rows) for (auto &word : row) counts[word]++; return counts; }
double root(double x) { if (x < 0) throw domain_error("negative"); return sqrt(x); }
`;
const inTs = `
export const sortUp = (numbers: number[]) => numbers.sort((a, b) => a - b);
function longest(words: string[]) { return words.reduce((a, b) => (b.length > a.length ? b : a)); }
const half = async (n: number) => n / 2;
function greet(name: string, loud: boolean) { console.log(\`Hi \${name}\${loud ? "!" : ""}\`); }
function tally(rows: string[][]) { const counts = new Map(); for (const word of rows.flat()) counts.set(word, (counts.get(word) ?? 0) + 1); return counts; }
function root(x: number) { if (x < 0) throw new RangeError("negative"); return Math.exp(Math.log(x) / 2); }
console.log(half(3));
`;

let task: Awaited<ReturnType<typeof recorded>>;
beforeEach(async () => {
  const checks = Object.entries(values).map(([name, calls]) => [
    name,
    { calls: calls.map((each) => ({ function: name, with: each })) },
  ]);
  task ??= await recorded(
    { points: 60, functions, checks: Object.fromEntries(checks) },
    { "solution/task.py": python },
  );
});

test.each([
  ["task.py", python, []],
  ["task.c", inC, ["tally", "root"]],
  ["task.cpp", inCpp, []],
  ["task.ts", inTs, []],
  [
    "task.js",
    "module.exports = { half: (n) => n / 2 };\nexports = module.exports;\nexports.sortUp = (all) => all.sort();",
    ["longest", "greet", "tally", "root"],
  ],
])("right functions in %s lose only what is not written", async (path, text, lost) => {
  expect(await task.lost({ [path]: text })).toEqual(lost);
});

test.each([
  ["numbers.sort()", "return sorted(numbers)", "sortUp", { expected: "[-1, 2, 3]", printed: "[3, -1, 2]" }],
  [
    "return max(words, key=len)",
    "words.sort(key=len); return words[-1]",
    "longest",
    { message: expect.stringContaining("changed argument 1") },
  ],
  ["return n / 2", "print(n / 2)", "half", { diagnosis: "prints-its-value" }],
  ["return n / 2", "return str(n / 2)", "half", { expected: "3.5", printed: '"3.5"' }],
  ["return n / 2", "return n / 0", "half", { toolOutput: expect.stringContaining("line 4") }],
  ["half(n)", "half(n, m)", "half", { diagnosis: "other-parameters" }],
  ['"!" * loud', '""', "greet", { expected: "Hi Sam!" }],
  ["ValueError", "KeyError", "root", { message: expect.stringContaining("KeyError") }],
  ['raise ValueError("negative")', "return 0", "root", { message: "root(-1) should raise ValueError." }],
])("%s as %s costs only its own check", async (from, to, name, details) => {
  expect(await task.failures(python.replace(from, to))).toMatchObject([{ id: `task.${name}`, ...details }]);
});

test("in C, a wrong type or a crash costs only its own check", async () => {
  const text = inC.replace("int a[]", "double a[]").replace("return n / 2.0", "return *(int *)0");
  const [sortUp, half, ...rest] = await task.failures({ "task.c": text });
  expect([sortUp.diagnosis, half.game.ending, rest.length]).toEqual(["other-parameters", "crashed", 2]);
});
