import type { Option } from "commander";
import { formats } from "../reports/formats.ts";
import type { CliContext } from "./context.ts";
import { amount, config, course, locale, option, phase, sandbox, seed, strict, wholeNumber } from "./options.ts";
import { studentCommands } from "./student-commands.ts";

export interface CommandEntry {
  /** The name and its arguments, as commander spells them. */
  usage: string;
  summary: string;
  options: readonly Option[];
  /** Leaves options that are not listed in `args`, for the command to read. */
  passesOptions?: boolean;
  examples?: readonly string[];
  load(): Promise<{ run(context: CliContext, args: string[], flags: never): Promise<number> }>;
}

const format = option("--format <format>", "what goes to stdout").choices(formats).default("terminal");
const out = option("--out <folder>", "also write results, gradebooks and pages here");

export const commands: readonly CommandEntry[] = [
  ...studentCommands,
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
      format,
      out,
      sandbox,
      option("--jobs <n>", "submissions to grade at once").argParser(wholeNumber(1)),
      option("--no-cache", "grade everything afresh"),
      option("--min-score <n>", "exit with 1 if anyone scores less").argParser(amount),
    ],
    examples: ["grade game.c --phase 3", "grade submissions.zip --out marks"],
    load: () => import("./commands/grade.ts"),
  },
  {
    usage: "handout <folder>",
    summary: "write the repository to give to students, with no solution in it",
    options: [
      course,
      phase,
      config,
      option("--with-starters", "keep the catch-up starters, which give away earlier phases"),
    ],
    examples: ["handout ../week-3 --phase 3"],
    load: () => import("./commands/handout.ts"),
  },
];
