import { posix } from "node:path";
import { UserError } from "../core/errors.ts";
import { compare, type Item } from "./files/entry.ts";
import { isSource, mayHoldProgram } from "./files/programs.ts";
import { groupBy } from "./group-by.ts";
import { everyLms } from "./lms/index.ts";
import type { Lms } from "./lms/types.ts";
import { doubt, say } from "./notes.ts";
import type { Download, HandIn } from "./types.ts";

const paperwork = /^(readme|licen[cs]e)(\.\w+)?$|^index\.html$|\.(csv|tsv|xlsx?|ods|json|ya?ml|md)$/i;

/** Sorts what is at the top of a class into students. Every item goes to a student or is listed as unassigned. */
export async function readDownload(items: readonly Item[], courseFile: string): Promise<Download> {
  const lms = findLms(items);
  const claimed = new Set(lms?.claim(items));
  const handIns = (await lms?.read([...claimed], courseFile)) ?? [];
  const unassigned: Download["unassigned"] = [];
  for (const item of items.filter((one) => !claimed.has(one))) {
    if (isPaperwork(item)) unassigned.push({ file: item.name, reason: say.paperwork });
    else if (!lms) handIns.push(plainHandIn(item));
    else if (item.entries.some(mayHoldProgram)) {
      handIns.push({ ...plainHandIn(item), notes: [doubt("stray", say.stray(lms.title))] });
    } else unassigned.push({ file: item.name, reason: say.fitsNobody(lms.title) });
  }
  for (const [id, same] of groupBy(handIns, (handIn) => handIn.id)) {
    if (same.length > 1) throw new UserError(`Two submissions would have the id "${id}"; rename one of them.`);
  }
  return { lms: lms?.id, handIns: handIns.sort((a, b) => compare(a.id, b.id)), unassigned };
}

/** One name that happens to fit does not make a download: at least half of those that may hold a program must. */
export function findLms(items: readonly Item[]): Lms | undefined {
  return everyLms.find((lms) => {
    const claimed = new Set(lms.claim(items));
    const others = items.filter((item) => !claimed.has(item) && item.entries.some(mayHoldProgram));
    return claimed.size > 0 && claimed.size >= others.length;
  });
}

export function hasLmsNames(items: readonly Item[]): boolean {
  return everyLms.some((lms) => lms.claim(items).length > 0);
}

/** The instructor's, not a student's: a sheet, a README, or the `--out` folder of an earlier run. */
export function isPaperwork({ name, isFolder, entries }: Item): boolean {
  if (!isFolder) return paperwork.test(name);
  const holds = (file: string): boolean => entries.some(({ path }) => posix.basename(path) === file);
  return holds("feedback.zip") && holds("gradebook.csv") && !entries.some(isSource);
}

function plainHandIn({ name, entries }: Item): HandIn {
  return { id: name, attempts: [{ entries }], notes: [] };
}
