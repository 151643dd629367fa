import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { FileError, type Place } from "../../config/file-error.ts";
import { readTextFile } from "../../config/text-file.ts";
import { isLitter } from "../../submission/read.ts";
import type { Manifest } from "./manifest.ts";
import { setupOf } from "./setup.ts";
import type { Trial } from "./types.ts";

/** A check's inputs, as the author wrote them. A check with calls has one of these for each. */
export interface InputList extends Trial {
  name: string;
  /** Its file in `inputs/`, or else its entry in course.json. */
  place: Place;
}

/** The checks that a course may have beside its lists. */
export const seededCheck = "seeded";
export const warningsCheck = "warnings";

/** Typed as `[[end of input]]`, in a list and in a transcript alike. */
export const endOfInput = "end of input";
const mostLines = 1000;

export function readInputLists(folder: string, manifest: Manifest): InputList[] {
  const { checks, input, warnings } = manifest.value;
  const files = new Map(textFilesIn(join(folder, "inputs")).map((file) => [basename(file).slice(0, -4), file]));
  const needingNoList = Object.entries(checks)
    .filter(([, check]) => check.args ?? check.files ?? check.writes ?? check.exitCode?.toString() ?? check.calls)
    .map(([name]) => name);
  const reserved = [seededCheck, ...(warnings > 0 ? [warningsCheck] : [])];
  return [...new Set([...files.keys(), ...needingNoList])].flatMap((name) => {
    const file = files.get(name);
    const place = file === undefined ? manifest.placeOf(["checks", name]) : { file };
    if (/^$|[./\\]/.test(name) || reserved.includes(name)) {
      const names = reserved.map((each) => `"${each}"`).join(" or ");
      throw new FileError(place, `Rename this list: its name can hold no dot or slash, and cannot be ${names}.`);
    }
    const text = file === undefined ? "" : readTextFile(file);
    const isBatch = (checks[name]?.input ?? input) === "batch";
    const given = isBatch ? { lines: [], input: text } : { lines: typedLines(text, place) };
    const list = { name, place, setup: setupOf(folder, manifest, name), ...given };
    const placeOfCall = (at: number): Place => manifest.placeOf(["checks", name, "calls", at]);
    return checks[name]?.calls?.map((call, at) => ({ ...list, call, place: placeOfCall(at) })) ?? [list];
  });
}

function typedLines(text: string, place: Place): (string | null)[] {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  if (lines.length > mostLines) {
    throw new FileError(place, `A list can have up to ${mostLines} lines, unless its "input" is "batch".`);
  }
  return lines.map((line) => line.trim()).map((line) => (line.toLowerCase() === `[[${endOfInput}]]` ? null : line));
}

export function textFilesIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /\.txt$/i.test(name) && !name.startsWith(".") && !isLitter(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => join(folder, name));
}
