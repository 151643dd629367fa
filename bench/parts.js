import { cpSync, existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { learn } from "./learn.js";
import { hilo, slipsToMend, solution, writeClass, writeWrongPrograms } from "./programs.js";
import { site } from "./site.js";
import { medians, run } from "./timing.js";

/**
 * @typedef {{ work: string, value: number, floor: number, bar: number, unit?: string }} Row
 * @typedef {(scratch: string) => AsyncGenerator<Row>} Part
 */

const ROUNDS = 15;
const CLASS_ROUNDS = 3;

/** Exit code 0 shows that the program got full marks. @type {(path: string) => Promise<unknown>} */
const grade = (path) => run([...hilo, "grade", path, "--no-cache"]);

/** @type {Part} */
async function* single(scratch) {
  const languages = [
    { name: "C", extension: "c", compiler: "gcc", bar: 3 },
    { name: "C++", extension: "cpp", compiler: "g++", bar: 2 },
    { name: "TypeScript", extension: "ts", bar: 8 },
    { name: "Python", extension: "py", bar: 8 },
  ];
  for (const { name, extension, compiler, bar } of languages) {
    const path = solution(extension);
    // The first grade on a machine builds the probe and the headers.
    await grade(path);
    const times = await medians(
      {
        node: () => run([process.execPath, "-e", "0"]),
        build: async () => compiler && run([compiler, path, "-o", join(scratch, "plain")]),
        grade: () => grade(path),
      },
      ROUNDS,
    );
    yield { work: `one ${name} program`, value: times.grade, floor: times.node + times.build, bar };
  }
}

/** @type {Part} */
async function* java(scratch) {
  const path = solution("java");
  await grade(path);
  const plain = async () => {
    await run(["javac", "-d", scratch, path]);
    await run(["java", "-cp", scratch, "Game"]);
  };
  const times = await medians({ plain, grade: () => grade(path) }, ROUNDS);
  yield { work: "one Java program", value: times.grade, floor: times.plain, bar: 1.5 };
}

/** @type {Part} */
async function* wrong(scratch) {
  await grade(solution("c"));
  for (const [name, path] of writeWrongPrograms(scratch)) {
    const gradeWrong = () => run([...hilo, "grade", path, "--no-lines"], { allowed: [1] });
    const times = await medians({ right: () => grade(solution("c")), wrong: gradeWrong }, 5);
    yield { work: `a wrong C program: ${name}`, value: times.wrong, floor: times.right, bar: 2 };
  }
}

/** @type {Part} */
async function* lines() {
  /** @type {(args: string[]) => Promise<Record<"plain" | "full", number>>} */
  const timesOf = (args) => {
    const gradeWith = (/** @type {string[]} */ flags) =>
      run([...hilo, "grade", ...args, ...flags], { allowed: [0, 1] });
    return medians({ plain: () => gradeWith(["--no-lines"]), full: () => gradeWith([]) }, args.length > 1 ? 3 : ROUNDS);
  };
  await Promise.all(["c", "cpp", "ts", "py"].map((extension) => grade(solution(extension))));
  const slips = [];
  for (const args of slipsToMend()) slips.push(await timesOf(args));
  const middle = slips.toSorted((a, b) => a.full / a.plain - b.full / b.plain)[Math.floor(slips.length / 2)];
  if (middle)
    yield { work: `a slip's line and fix: median of ${slips.length}`, value: middle.full, floor: middle.plain, bar: 5 };
  const right = await timesOf([solution("c")]);
  yield { work: "a right program, against --no-lines", value: right.full, floor: right.plain, bar: 1.05 };
}

/** @type {Part} */
async function* wholeClass(scratch) {
  const folder = join(scratch, "class-100");
  const paths = writeClass(folder, 100);
  const buildHalf = async (/** @type {number} */ half) => {
    for (const path of paths.filter((_, at) => at % 2 === half)) {
      await run(["gcc", path, "-o", join(scratch, `plain-${half}`)]);
    }
  };
  await grade(solution("c"));
  const times = await medians(
    {
      build: () => Promise.all([0, 1].map(buildHalf)),
      first: () => gradeAfresh(folder),
      again: () => gradeClass(folder),
    },
    CLASS_ROUNDS,
  );
  yield { work: "100 C programs, sandboxed, two jobs", value: times.first, floor: times.build, bar: 3 };
  yield { work: "the same class again", value: times.again, floor: times.first, bar: 0.1 };
}

/** @type {Part} */
async function* scale(scratch) {
  const [small, large] = [join(scratch, "class-300"), join(scratch, "class-3000")];
  writeClass(small, 300);
  writeClass(large, 3000);
  await grade(solution("c"));
  let peakMb = 0;
  const gradeLarge = async () => {
    peakMb = Math.max(peakMb, await gradeAfresh(large));
  };
  const times = await medians({ small: () => gradeAfresh(small), large: gradeLarge }, 1);
  yield { work: "3,000 submissions, against 300", value: times.large, floor: times.small, bar: 11 };
  yield { work: "the grader's peak memory for 3,000", value: peakMb, floor: 500, bar: 1, unit: "MB" };
}

/** @type {Part} */
async function* peer(scratch) {
  if (!process.env.PATH?.split(delimiter).some((folder) => existsSync(join(folder, "check50")))) {
    console.error("check50 is not on the PATH, so it is left out.");
    return;
  }
  const [checks, work] = [join(scratch, "checks"), join(scratch, "work")];
  cpSync(join(import.meta.dirname, "check50"), checks, { recursive: true });
  cpSync(solution("c"), join(work, "game.c"));
  const check50 = async (/** @type {string} */ delays) => {
    const { stdout } = await run(["check50", "--dev", checks, "-o", "json"], {
      cwd: work,
      env: { BENCH_DELAYS: delays },
    });
    const { results } = JSON.parse(stdout);
    if (!results?.every((/** @type {{ passed: boolean }} */ check) => check.passed)) throw new Error(stdout);
  };
  await grade(solution("c"));
  const times = await medians(
    { usual: () => check50("on"), eager: () => check50("off"), grade: () => grade(solution("c")) },
    5,
  );
  yield { work: "one C program, against check50", value: times.grade, floor: times.usual, bar: 1 / 20 };
  yield { work: "against check50 without its delays", value: times.grade, floor: times.eager, bar: 1 / 2 };
}

/** Returns the grader's peak memory in MB. @type {(folder: string) => Promise<number>} */
async function gradeClass(folder) {
  const node = [process.execPath, "--import", join(import.meta.dirname, "peak-memory.js")];
  const { stderr } = await run([
    ...node,
    ...hilo.slice(1),
    "grade",
    folder,
    "--sandbox=require",
    "--jobs=2",
    "--min-score=100",
  ]);
  return Number(/peak-kb (\d+)/.exec(stderr)?.[1]) / 1024;
}

/** @type {(folder: string) => Promise<number>} */
function gradeAfresh(folder) {
  rmSync(join(String(process.env.HILO_CACHE_DIR), "results-1"), { recursive: true, force: true });
  return gradeClass(folder);
}

/** @type {Record<string, Part>} */
export const parts = { single, java, learn, wrong, lines, class: wholeClass, scale, peer, site };
