import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { renderStepSummary } from "../src/reports/github.ts";
import { renderResult } from "../src/reports/index.ts";
import { check, graded, phase, resultOf, resultsWith, ungraded, wrongReply } from "./support/sample-results.ts";
import { need } from "./support/tools.ts";

const render = (format, result, options = {}) =>
  renderResult(format, result, { colour: false, width: 80, env: {}, ...options });
const json = async (...args) => JSON.parse(await render(...args));
const commandsIn = (log) => log.split("\n").filter((line) => /^\s*::|##\[/.test(line.replace(/\p{Cf}/gu, "")));

/** Python's parser is strict, and owes nothing to our writer. */
function parseXml(documents) {
  need("Python");
  const script = `import json, sys, xml.etree.ElementTree as E
tree = lambda e: {"tag": e.tag, **e.attrib, "text": e.text, "children": [tree(c) for c in e]}
print(json.dumps([tree(E.fromstring(d.encode())) for d in json.load(sys.stdin.buffer)]))`;
  return JSON.parse(execFileSync("python3", ["-c", script], { input: JSON.stringify(documents), maxBuffer: 2 ** 28 }));
}
const casesOf = (root) => root.children.flatMap(({ children }) => children).filter(({ tag }) => tag === "testcase");

const student = graded("game.c", [
  phase(1, "ask", [check("ask.reads"), check("ask.letters", { kind: "advice", status: "fail", message: "Letters." })]),
  phase(2, "reply", [wrongReply, check("reply.high", { status: "blocked", blockedBy: "reply.low" })]),
  phase(3, "more", [check("more.a", { status: "fail", message: "Not there." })], { optional: true }),
]);
const withExtraCredit = graded("game.c", [
  phase(1, "ask", [check("ask.reads", { maxPoints: 2.5 })]),
  phase(2, "more", [check("more.a")], { optional: true }),
]);

describe("students' text", () => {
  const piece = fc.constantFrom(
    ...["::error::x", "::", ":", "##[error]x", "#", "[", "\n", "\r", "\r\n", " ", "\t", "\u200b", "\u0085", "\u2028"],
    ...["\u001b[2J", "\u001b]0;x\u0007", "\u009b2J", "\u0000", "\u202e", "\ud800", "\uffff", "x".repeat(74)],
    ...["]]>", "</failure>", "<img src=x>", "&", '"', "%0A", ",", "|", "\\", "```", "[a](b)"],
  );
  const texts = fc.sample(fc.string({ unit: piece, minLength: 1, maxLength: 8 }), { seed: 7, numRuns: 150 });
  const alone = texts.flatMap((text) => resultsWith(text, false));
  const all = [...alone, ...texts.flatMap((text) => resultsWith(text, true))];

  test.each(["terminal", "json", "junit", "gradescope", "classroom50"])("is inert in %s", async (format) => {
    for (const result of /gradescope|classroom50/.test(format) ? alone : all) {
      const output = await render(format, result);
      expect(commandsIn(output)).toEqual([]);
      expect(output).not.toMatch(/(?![\n\t])[\p{Cc}\u2028\u202e]/u);
    }
  });

  test("adds no command to ours in github", async () => {
    for (const [index, isClass] of [false, true].flatMap((kind) => texts.map((_, at) => [at, kind]))) {
      const levels = async (text) => {
        const logs = await Promise.all(resultsWith(text, isClass).map((result) => render("github", result)));
        const shape = /^::(error|warning|notice) (?:(?:file|line|title)=[^:,]*,?)+::(?!.*##\[)[^\r]*$/;
        return commandsIn(logs.join("")).map((line) => shape.exec(line)?.[1]);
      };
      expect(await levels(`${texts[index]}.`)).toEqual(await levels("plain"));
    }
  });

  test("comes back from JSON unchanged", async () => {
    for (const result of all) expect(await json("json", result)).toEqual(result);
  });

  test("cannot break the XML", async () => {
    const roots = parseXml(await Promise.all(all.map((result) => render("junit", result))));
    for (const root of roots) expect(casesOf(root)).toHaveLength(Number(root.tests));
  });

  test("makes no markup in the step summary", () => {
    for (const result of all) {
      const tags = marked.parse(renderStepSummary(result)).match(/(?<=<)[a-z]\w*/g);
      expect(tags.filter((tag) => !/^(h2|h3|p|strong|table|thead|tbody|tr|th|td|pre|code|ul|li)$/.test(tag))).toEqual(
        [],
      );
    }
  });
});

describe("junit", () => {
  test("fails only what costs required points, and tells our fault from the student's", async () => {
    const result = resultOf([student, ungraded("a", "build-failed"), ungraded("b", "error")]);
    const [root] = parseXml([await render("junit", result)]);
    const outcomes = casesOf(root).map(({ children }) => children[0]?.tag);
    expect(outcomes).toEqual([undefined, "skipped", "failure", "failure", "skipped", "failure", "error"]);
    expect(root).toMatchObject({ tests: "7", failures: "3", errors: "1", skipped: "2" });
    expect(casesOf(root)[2].children[0]).toMatchObject({
      message: wrongReply.message,
      text: expect.stringContaining("[[50]]"),
    });
    expect(root.children[2].children[0].children.map(({ name }) => name)).not.toContain("score");
  });

  test("gives students with nearly the same id class names of their own, with one dot", async () => {
    const result = resultOf(["a.b@x.org", "a_b@x.org", "a_b@x_org_2"].map((id) => ungraded(id, "no-program")));
    const names = casesOf(parseXml([await render("junit", result)])[0]).map(({ classname }) => classname);
    expect(new Set(names).size).toBe(3);
    for (const name of names) expect(name.split(".")).toHaveLength(2);
  });
});

describe("github", () => {
  test("annotates each phase that falls short, in the student's file", async () => {
    const commands = commandsIn(await render("github", resultOf([student]), { folder: "work" }));
    expect(commands.map((line) => line.split("::")[1])).toEqual([
      "error file=work/game.c,title=2 Phase reply (0/10)",
      "warning file=work/game.c,title=title of ask.letters",
      "notice file=work/game.c,title=3 Phase more (0/5)",
    ]);
  });

  test("points at the line of a compile error", async () => {
    const result = resultOf([ungraded("x", "build-failed", { file: "a,b.c", line: 7 })]);
    expect(await render("github", result)).toContain("\n::error file=a%2Cb.c,line=7,");
  });

  test("keeps within GitHub's limits, and says what it left out", async () => {
    const message = "100% long\n".repeat(1000);
    const result = resultOf(Array.from({ length: 200 }, (_, index) => ungraded(`s${index}`, "error", { message })));
    const commands = commandsIn(await render("github", result));
    expect(commands).toHaveLength(10);
    expect(commands[9]).toContain("191 more");
    expect(commands[0].split("::")[2].length).toBeLessThanOrEqual(4096);
    const summary = renderStepSummary(result);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toMatch(/and \d+ more\n$/);
  });
});

describe("gradescope", () => {
  test("has a scored test for each check, and none for advice", async () => {
    const { score, tests, output_format } = await json("gradescope", resultOf([student]));
    expect([score, output_format]).toEqual([5, "text"]);
    expect(tests.map((one) => [one.number, one.score, one.max_score, one.status])).toEqual([
      ["1.1", 5, 5, "passed"],
      ["1.2", undefined, undefined, undefined],
      ["2.1", 0, 5, "failed"],
      ["2.2", 0, 5, "failed"],
      ["3.1", 0, 5, "failed"],
    ]);
  });

  test("scores a failed build as zero, and uses a scaled mark", async () => {
    expect((await json("gradescope", resultOf([ungraded("x", "build-failed")]))).score).toBe(0);
    expect((await json("gradescope", resultOf([{ ...student, scaledScore: 6.67 }], { outOf: 20 }))).score).toBe(6.67);
  });
});

describe("classroom50", () => {
  test("takes its identity from the runner's variables", async () => {
    const env = { CLASSROOM: "c", ASSIGNMENT: "a", SUBMISSION_TAG: "submit/1", COMMIT_URL: "u", RELEASE_URL: "r" };
    const { tests, ...rest } = await json("classroom50", resultOf([student]), { env });
    expect(rest).toEqual({
      ...{ schema: "classroom50/result/v1", classroom: "c", assignment: "a", submission: "submit/1" },
      ...{ commit: "u", release: "r", review: "u", score: 5, "max-score": 15 },
      datetime: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      graded_at: rest.datetime,
    });
    expect(tests.map(({ passed }) => passed)).toEqual([true, false, false]);
  });

  test("has whole scores, none above its maximum", async () => {
    const result = await json("classroom50", resultOf([withExtraCredit]));
    expect([result, ...result.tests].map((one) => `${one.score}/${one["max-score"]}`)).toEqual(["3/3", "3/3", "5/5"]);
  });
});

test.each(["ambiguous", "error"])("no format gives a number to a submission that is %s", async (status) => {
  const result = resultOf([ungraded("x", status)]);
  expect(await render("gradescope", result)).not.toMatch(/"score"/);
  expect(await render("junit", result)).not.toMatch(/"score"/);
  expect(renderStepSummary(result)).not.toMatch(/\d\/\d/);
  await expect(render("classroom50", result)).rejects.toThrow(/neither a zero nor a pass/);
});

test.each(["gradescope", "classroom50"])("%s refuses a class", async (format) => {
  await expect(render(format, resultOf([student, student]))).rejects.toThrow(/holds one submission/);
});
