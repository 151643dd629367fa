import { studentCommandNames } from "../../core/command-names.ts";
import { handoutName, readPackage } from "../../grading/installation.ts";

export const packageManager = "pnpm@12.30.1";

/** A handout's package.json: the student's commands, and the dependencies that the bundle leaves out. */
export function handoutManifest(root: string, moreCommands: readonly string[] = []): Record<string, unknown> {
  const { version, license, engines, dependencies } = readPackage(root);
  const commands = [...studentCommandNames, "grade", ...moreCommands];
  const scripts = Object.fromEntries(commands.map((command) => [command, `node bin/hilo.js ${command}`]));
  return {
    name: handoutName,
    version,
    private: true,
    license,
    type: "module",
    packageManager,
    engines,
    scripts,
    dependencies,
  };
}
