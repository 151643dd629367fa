import { phrases } from "../text/phrases.ts";

export const say = phrases("program", {
  doesNotBuild:
    "The program does not build, so it could not be played. Mend the first error; the rest often follow from it.",
  buildTooSlow:
    "Building the program took far too long, and was stopped, so there is no mark yet. An instructor can raise buildCpuMs in hilo.config.json.",
  python2:
    'This is Python 2, and the course uses Python 3. Write print("…") with brackets, and input in place of raw_input.',
  needsNewerTool: (feature: string, needed: string, installed: string) =>
    `The program uses ${feature}, which needs ${needed} or later, and this machine has ${installed}, so there is no mark yet. Grade it with a newer one, or write that part in an older way.`,
  missingPackage: (name: string) =>
    `The program imports the package "${name}", which is not here, so there is no mark yet. Check the spelling or do without it; an instructor can provide it with "packages" in hilo.config.json.`,
  fault: (detail: string) => `hilo met a fault of its own, so there is no mark. Please report it: ${detail}`,
});
