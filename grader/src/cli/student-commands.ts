import { languageIds } from "../languages/index.ts";
import type { CommandEntry } from "./command-entry.ts";
import { config, course, locale, option, phase, sandbox } from "./options.ts";

const shared = [course, locale, config, sandbox];
const language = option("--language <language>", "the language to program in").choices(languageIds);

export const studentCommands: readonly CommandEntry[] = [
  {
    usage: "learn",
    summary: "show your lesson, and check your program each time you save",
    options: [
      language,
      option("--phase <phase>", "go to this phase, and keep your program"),
      option("--page", "also keep the lesson and feedback in a web page (on in Arabic)"),
      ...shared,
    ],
    examples: ["learn", "learn --locale ar", "learn --course thinking"],
    load: () => import("./commands/learn.ts"),
  },
  {
    usage: "hint",
    summary: "get the next hint for the check that is failing",
    options: shared,
    load: () => import("./commands/hint.ts"),
  },
  {
    usage: "compare",
    summary: "compare your program with the reference of a phase that it passes",
    options: [option("--phase <phase>", "an earlier phase than the last that passes"), ...shared],
    load: () => import("./commands/compare.ts"),
  },
  {
    usage: "progress",
    summary: "list the phases, and which of them pass",
    options: shared,
    load: () => import("./commands/progress.ts"),
  },
  {
    usage: "play [path]",
    summary: "play your game, or replay one that a check played",
    // The command prints its own help, which also lists the course's options.
    options: [...shared, option("-h, --help", "list these options, and the course's own")],
    passesOptions: true,
    load: () => import("./commands/play.ts"),
  },
  {
    usage: "start [phase]",
    summary: "begin, or catch up from a phase's starter; keeps a dated copy",
    options: [language, ...shared],
    examples: ["start --language c", "start 4"],
    load: () => import("./commands/start.ts"),
  },
  {
    usage: "reset",
    summary: "start over from phase 1; keeps a dated copy",
    options: [option("--yes", "do not ask first"), ...shared],
    load: () => import("./commands/reset.ts"),
  },
  {
    usage: "record",
    summary: "save a build and the games that you play in work/typescript",
    options: shared,
    load: () => import("./commands/record.ts"),
  },
  {
    usage: "submit",
    summary: "grade your work, and write the zip to hand in",
    options: [phase, option("--out <file>", "the zip's name"), ...shared],
    load: () => import("./commands/submit.ts"),
  },
  {
    usage: "checkup",
    summary: "say which languages work here, and how to install the rest",
    options: [locale, sandbox],
    load: () => import("./commands/checkup.ts"),
  },
];
