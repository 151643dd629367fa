// The tests need only Node and gcc. One that needs another tool is skipped where that is missing, and says which.
import { AsyncLocalStorage } from "node:async_hooks";
import { describe } from "vitest";
import { findOnPath } from "../../src/runtime/native/tools.ts";

/** Each with the command that shows it to be there, and what hilo says when it is not. */
const tools = {
  "g++": { commands: ["g++", "c++", "clang++"], complaint: /C\+\+ needs the\s+compiler/ },
  Python: { commands: ["python3", "python"], complaint: /Python needs/ },
  "a JDK": { commands: ["javac"], complaint: /Java needs a\s+JDK/ },
  bubblewrap: { commands: ["bwrap"], complaint: /bubblewrap is not\s+installed/ },
  Chromium: { commands: [process.env.CHROMIUM ?? "chromium", "chromium-browser"] },
  clang: { commands: ["clang"] },
  git: { commands: ["git"] },
  tmux: { commands: ["tmux"] },
};
const lacking = Object.keys(tools).filter((name) => !tools[name].commands.some(findOnPath));

export const currentTest = new AsyncLocalStorage();
export const toolFor = { cpp: "g++", py: "Python", java: "a JDK" };

function reasonToSkip(names) {
  const missing = names.filter((name) => lacking.includes(name));
  return missing.length > 0 ? `needs ${missing.join(" and ")}` : undefined;
}

/** Skips the running test unless all of these are there. */
export function need(...names) {
  const reason = reasonToSkip(names);
  if (reason) currentTest.getStore()?.skip(reason);
}

/** Skips the running test if hilo's output shows that it asked for a tool that this machine lacks. */
export function needWhatIsAskedFor(output) {
  need(...lacking.filter((name) => tools[name].complaint?.test(output)));
}

/** The reporter of skips reads the reason from the title. */
export function describeUnless(reason, title, body) {
  if (reason) describe.skip(`${title} [${reason}]`, body);
  else describe(title, body);
}

/** For a group whose set-up needs them. */
export const describeWith = (names, title, body) => describeUnless(reasonToSkip(names), title, body);
