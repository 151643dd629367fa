import { phrases } from "../text/phrases.ts";

export const say = phrases("program", {
  doesNotBuild:
    "The program does not build, so it could not be played. Mend the first error; the rest often follow from it.",
  buildTooSlow: "Building the program took far too long, and was stopped.",
  python2:
    'This is Python 2, and the course uses Python 3. Write print("…") with brackets, and input in place of raw_input.',
  needsNewerTool: (feature: string) =>
    `The program uses ${feature}, which is newer than the version of the language that it is marked with here, so there is no mark yet. Write that part in an older way.`,
  missingPackage: (name: string) =>
    `The program imports the package "${name}", which is not here, so there is no mark yet. Check the spelling or do without it; an instructor can provide it with "packages" in hilo.config.json.`,
  fault: (detail: string) => `hilo met a fault of its own, so there is no mark. Please report it: ${detail}`,
});
