import { languageIds } from "../languages/index.ts";
import { classCommands } from "./class-commands.ts";
import type { CommandEntry } from "./command-entry.ts";
import { config, course, locale, option, phase, seed, strict, wholeNumber } from "./options.ts";
import { studentCommands } from "./student-commands.ts";

export const commands: readonly CommandEntry[] = [
  ...studentCommands,
  ...classCommands,
  {
    usage: "handout <folder>",
    summary: "write the repository to give to students, with no solution in it",
    options: [
      course,
      phase,
      config,
      option("--with-starters", "keep the catch-up starters, which give away earlier phases"),
      option("--with-site", "add a workflow that publishes the course as a web site on GitHub Pages"),
    ],
    examples: ["handout ../week-3 --phase 3"],
    load: () => import("./commands/handout.ts"),
  },
  {
    usage: "site [folder]",
    summary: "write the course as a web site, where students need nothing installed",
    options: [
      course,
      phase,
      config,
      option("--languages <list>", "offer only these, such as c,py; all by default"),
      option("--serve", "then serve it to this machine"),
      option("--port <n>", "for --serve").argParser(wholeNumber(0)).default(4173),
    ],
    examples: ["site --serve", "site public --course thinking --languages c"],
    load: () => import("./commands/site.ts"),
  },
  {
    usage: "author <action> [folder] [course]",
    summary: "make an assignment of your own: import, new, record or check",
    options: [
      option("--language <language>", "new: of the sample programs").choices(languageIds).default("ts"),
      option("--phase <phase>", "check: only this phase's programs"),
      option(
        "--mutants <n>",
        "check: how many changed copies of the reference to try; 40 for your own course",
      ).argParser(wholeNumber(0)),
      config,
    ],
    examples: [
      "author import tests/ week3",
      "author new dice --language py",
      "author record dice",
      "author check dice",
      "author check guess",
    ],
    load: () => import("./commands/author.ts"),
  },
  {
    usage: "gradescope <out.zip>",
    summary: "write an autograder to upload to Gradescope",
    options: [course, phase, seed, strict, locale, config, option("--grade", "used by run_autograder").hideHelp()],
    examples: ["gradescope autograder.zip --phase 4"],
    load: () => import("./commands/gradescope.ts"),
  },
];

/** The heading that `--help` lists a command under. */
export function groupOf(entry: CommandEntry): string {
  return studentCommands.includes(entry) ? "For students:" : "For marking and teaching:";
}
