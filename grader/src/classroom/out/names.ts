import { join } from "node:path";
import { everyLms } from "../lms/index.ts";

export const recordName = "hilo-run.json";

/** Where a review saves its decisions, if the run had no `--overrides`. It is the instructor's, and no part of a set. */
export const overridesName = "overrides.csv";

/** All that a run can write to `--out`. The last is put in place last, so a set that has it is whole. */
export const setNames = [
  "feedback",
  "feedback.zip",
  "report.html",
  ...everyLms.flatMap(({ gradebook }) => gradebook?.file ?? []),
  "gradebook.csv",
  recordName,
  "results.json",
];
export const previousName = "previous";

export function pathsOfSet(out: string): string[] {
  return [...setNames, previousName].map((name) => join(out, name));
}

/** Turns ids into file names that differ on any file system. */
export function fileNamer(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    const safe = id.replace(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/giu, "_");
    const short = Buffer.byteLength(safe) > 200 ? [...safe].slice(0, 50).join("") : safe;
    const key = (name: string): string => name.normalize().toLowerCase();
    let name = short;
    for (let copy = 2; taken.has(key(name)); copy += 1) name = `${short}~${copy}`;
    taken.add(key(name));
    return name;
  };
}
