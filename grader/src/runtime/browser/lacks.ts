import { ProgramProblem } from "../../core/program/problem.ts";
import { render, type Text } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";

/** Every reason for which a browser could give another mark than the command line, and so gives none. */
const reasons = phrases("browserLacks", {
  language: (name: string) => `${name} needs hilo's command line.`,
  facility: (name: string) => `It uses ${name}, which a browser does not have.`,
  exceptions: (_: string) => "It throws a C++ exception that it may catch, and here nothing can be caught.",
  long: (_: string) => "It needs a long of more than 32 bits. Write long long, which is large enough everywhere.",
  depth: (_: string) =>
    "Its function calls go deeper than a browser allows. Look for a function that calls itself without end.",
  compiler: (_: string) =>
    "The compiler here refuses something that gcc lets through. Mend what it says, and the program works with both.",
  chance: (_: string) => "What it does depends on the machine, as the warning below says. Mend that first.",
  time: (_: string) => "One step of it ran for too long, and was stopped.",
});

const say = phrases("browser", {
  cannotCheck: "This program cannot be checked in the browser, so it has no mark here.",
});

export interface Lack {
  lacks: keyof typeof reasons;
  name?: string;
}

export function cannotCheck({ lacks, name = "" }: Lack, toolOutput?: string): ProgramProblem {
  const message: Text = (locale) => `${render(say.cannotCheck, locale)} ${render(reasons[lacks](name), locale)}`;
  return new ProgramProblem({ status: "error", diagnosis: `not-in-browser-${lacks}`, message, toolOutput });
}
