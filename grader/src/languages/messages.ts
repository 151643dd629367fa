import { phrases } from "../core/text/phrases.ts";

export const say = phrases("tools", {
  noCompiler: (language: string, command: string) =>
    `${language} needs the compiler "${command}", which was not found or does not run; install it with "sudo apt install build-essential" on Linux or "xcode-select --install" on macOS.`,
  needsWsl: (language: string) =>
    `${language} cannot be graded on Windows itself; run "wsl --install" and use hilo inside WSL.`,
  brokenCompiler: (command: string, output: string) =>
    `The compiler "${command}" cannot build a program that is known to be right, so there is no mark: ${output}`,
  noPython: `Python needs "python3" (3.9 or later), which was not found or does not run; install it with "sudo apt install python3" on Linux or from python.org.`,
  missingLibrary: (header: string) =>
    `The program includes ${header}, from a library that this machine does not have, so there is no mark yet. Install the library, or do without it.`,
  incompleteInstall: (name: string) => `The package ${name} is missing from this copy of hilo; install hilo again.`,
});
