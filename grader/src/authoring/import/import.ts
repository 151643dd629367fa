import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { FileError } from "../../grading/config/file-error.ts";
import { readTextFile } from "../../grading/config/text-file.ts";
import { formatGame } from "../../grading/courses/simple/games.ts";
import { seededCheck, warningsCheck } from "../../grading/courses/simple/input-lists.ts";
import { isLitter } from "../../grading/submission/read.ts";
import { idFor, writeNewCourse } from "../simple/create.ts";
import { whyUnsaveable } from "../simple/reference.ts";
import { type Pair, pairUp } from "./pairs.ts";

const mostTests = 1000;
const mostFiles = 20_000;

/** Makes a batch course from a folder of inputs and the outputs that they should give. Writes nothing if it fails. */
export function importCourse(from: string, folder: string): { checks: string[]; leftOut: string[] } {
  const { pairs, leftOut } = pairUp(filesUnder(from));
  if (pairs.length === 0 || pairs.length > mostTests) {
    const examples = "Name them as a.in and a.out, input1.txt and output1.txt, or in/a.txt and out/a.txt.";
    const problem =
      pairs.length > 0
        ? `This has over ${mostTests} tests, which is the limit.`
        : `This has no pair of an input and an output. ${examples}`;
    throw new FileError({ file: from }, [problem, ...leftOut.slice(0, 5)].join("\n"));
  }
  const checks = namesOf(pairs);
  const title = basename(folder);
  const manifest = { version: 1, id: idFor(title), title, points: 100, input: "batch", match: { output: "trimmed" } };
  const files: Record<string, string> = {
    "course.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "README.md": lesson(title),
  };
  for (const [at, pair] of pairs.entries()) {
    const [input = "", output = ""] = [pair.input, pair.output].map((path) => readTextFile(join(from, path)));
    const game = { rolls: [], input, turns: [{ output }], waits: false };
    const problem = whyUnsaveable(game, pair.output);
    if (problem) throw new FileError({ file: join(from, pair.output) }, `This test ${problem}.`);
    files[`inputs/${checks[at]}.txt`] = input;
    files[`transcripts/${checks[at]}.1.txt`] = formatGame(game);
  }
  writeNewCourse(folder, files);
  return { checks, leftOut };
}

function filesUnder(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new FileError({ file: folder }, "This is not a folder.");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((path) => !isLitter(path) && !/(^|\/)\./.test(path));
  if (names.length > mostFiles)
    throw new FileError(
      { file: folder },
      `This has over ${mostFiles} files. Name the folder of one assignment's tests.`,
    );
  return names
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** A check's name is part of its id, and of file names on disks that ignore letter case. */
function namesOf(pairs: readonly Pair[]): string[] {
  const isInOneFolder = new Set(pairs.map(({ name }) => dirname(name))).size === 1;
  const taken = new Set([seededCheck, warningsCheck]);
  return pairs.map(({ name }) => {
    const plain =
      (isInOneFolder ? basename(name) : name)
        .replace(/[^\p{L}\p{M}\d_]+/gu, "-")
        .replace(/^[-_]+|[-_]+$/g, "")
        .slice(0, 80) || "test";
    let free = plain;
    for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${plain}-${copy}`;
    taken.add(free.toLowerCase());
    return free;
  });
}

const lesson = (title: string): string =>
  `# ${title}\n\nYour program reads its input, and prints its answer and nothing else. Your instructor's sheet describes the task.\n`;
