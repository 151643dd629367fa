import { InvalidArgumentError } from "commander";
import { formats } from "../reports/formats.ts";
import type { CommandEntry } from "./command-entry.ts";
import { amount, config, course, locale, option, phase, sandbox, seed, strict, wholeNumber } from "./options.ts";

const column = option("--column <name>", "the assignment's column in the Canvas or Brightspace gradebook");
const worksheet = option("--worksheet <file>", "a Moodle grading worksheet to fill in");
const gradebookExport = option(
  "--roster <file>",
  "the gradebook's export, so that an import replaces nothing that it should not",
);

const outputOptions = [
  option("--format <format>", "what goes to stdout").choices(formats).default("terminal"),
  option("--out <folder>", "also write results, gradebooks and pages here").argParser(folder),
  column,
  worksheet,
  option("--min-score <n>", "exit with 1 if anyone scores less").argParser(amount),
];

export const classCommands: readonly CommandEntry[] = [
  {
    usage: "grade [path]",
    summary: "mark a file, a student's folder, a class folder or a zip",
    options: [
      course,
      phase,
      seed,
      strict,
      locale,
      config,
      option("--single", "take the path as one submission").conflicts(["class", "shard"]),
      option("--class", "take the path as a class"),
      option("--roster <file>", "a CSV file of the class: adds names, and shows who handed in nothing"),
      option("--due <time>", 'count the latest attempt on time: 2026-03-01, or "2026-03-01 17:00 Asia/Amman"'),
      option("--overrides <file>", "a CSV file of your own decisions: student, check, points, reason"),
      option("--out-of <n>", "scale marks to this maximum").argParser(amount),
      option("--similarity", "list pairs of programs that look alike"),
      ...outputOptions,
      sandbox,
      option("--jobs <n>", "submissions to grade at once; one for each core by default").argParser(wholeNumber(1)),
      option("--shard <i/n>", "grade one part of the class, for merge to join").argParser(shard),
      option("--no-lines", "skip the search for the line at fault and a fix; marks are the same"),
      option("--no-cache", "grade everything afresh"),
    ],
    examples: ["grade game.c --phase 3", "grade submissions.zip --roster class.csv --out marks"],
    load: () => import("./commands/grade.ts"),
  },
  {
    usage: "review <results>",
    summary: "go through what needs your decision, in a browser",
    options: [
      option("--overrides <file>", "where to save decisions; the run's own file, or overrides.csv beside the results"),
      gradebookExport,
      column,
      worksheet,
      option("--port <n>", "listen on this port; any free one by default").argParser(port),
      option("--no-open", "only print the page's address"),
    ],
    examples: ["review marks/results.json"],
    load: () => import("./commands/review.ts"),
  },
  {
    usage: "merge <results...>",
    summary: "join the JSON results of grade --shard into one",
    options: [...outputOptions, gradebookExport],
    examples: ["merge shard-1.json shard-2.json --out marks"],
    load: () => import("./commands/merge.ts"),
  },
];

function shard(text: string): { index: number; count: number } {
  const [, index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be a part and the number of parts, from 1/4 to 4/4.");
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, up to 65535.");
}

/** A script's unset variable must not stand for the current folder. */
function folder(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("It must name a folder.");
}
