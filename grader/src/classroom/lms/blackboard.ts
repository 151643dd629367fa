import { compare, type Item } from "../files/entry.ts";
import { megabyte } from "../files/limits.ts";
import { groupBy } from "../group-by.ts";
import type { Attempt, HandIn } from "../types.ts";
import type { Lms } from "./types.ts";

interface Upload {
  item: Item;
  /** The assignment's title and the user name, either of which may hold underscores. */
  owner: string;
  prefix: string;
  /** "attempt", in the instructor's language. */
  word: string;
  time: string;
  /** Left out for the receipt that Blackboard writes for each attempt. */
  file?: string;
}

const pattern =
  /^(?<prefix>(?<owner>.+?_.+?)_(?<word>[\p{L}\p{M} ]+)_(?<stamp>\d{4}(?:-\d\d){5}))(?:\.txt|_(?<file>.+))$/su;

export const blackboard: Lms = {
  id: "blackboard",
  title: "Blackboard",
  sharesRosterIds: true,
  dueNote: "Blackboard's times are read in the same zone.",
  feedbackName: (name) => `${name}_feedback.html`,
  claim(items) {
    const uploads = items.flatMap(parse);
    // Anyone may put a word and a time into a name, so another language's word takes a receipt to prove it.
    const words = new Set(["attempt", ...uploads.flatMap(({ word, file }) => (file === undefined ? word : []))]);
    return uploads.filter(({ word }) => words.has(word)).map(({ item }) => item);
  },
  async read(items) {
    const owners = groupBy(items.flatMap(parse), ({ owner }) => owner);
    const title = sharedTitle([...owners.keys()]);
    const handIns: HandIn[] = [];
    for (const [owner, uploads] of owners) {
      const attempts: Attempt[] = [];
      let student = { name: undefined as string | undefined, lmsId: owner.slice(title.length) };
      for (const [time, files] of [...groupBy(uploads, (upload) => upload.time)].sort(([a], [b]) => compare(a, b))) {
        const receipt = await readReceipt(files.find(({ file }) => file === undefined));
        const [, name, user] = /^[^:\r\n]+: (.*) \(([^()]+)\)\s*$/m.exec(receipt) ?? [];
        if (user && owner.endsWith(`_${user}`)) student = { name, lmsId: user };
        attempts.push({ entries: entriesOf(files, receipt), time, downloadName: files[0].prefix });
      }
      handIns.push({ id: student.lmsId, student: { lms: "blackboard", ...student }, attempts, notes: [] });
    }
    return handIns;
  },
};

function parse(item: Item): Upload[] {
  const { prefix, owner = "", word = "", stamp = "", file } = pattern.exec(item.name)?.groups ?? {};
  if (!prefix || item.isFolder) return [];
  return [{ item, owner, prefix, word, file, time: `${stamp.slice(0, 10)}T${stamp.slice(11).replaceAll("-", ":")}` }];
}

/** What all the names start with, up to an underscore. */
function sharedTitle(owners: readonly string[]): string {
  const shorter = (text: string): string => text.slice(0, text.slice(0, -1).lastIndexOf("_") + 1);
  let title = shorter(owners[0] ?? "");
  for (const owner of owners) while (!owner.startsWith(title)) title = shorter(title);
  return title;
}

async function readReceipt(receipt: Upload | undefined): Promise<string> {
  const entry = receipt?.item.entries[0];
  return entry?.kind === "file" && entry.size < megabyte ? new TextDecoder().decode(await entry.read()) : "";
}

/** Blackboard mangles some file names, and the receipt has each real one on the line above the mangled one. */
function entriesOf(uploads: readonly Upload[], receipt: string): Attempt["entries"] {
  const listed = receipt.matchAll(/^[^:\r\n]+: (?<original>[^/\\\r\n]+)(?=\r?\n[^:\r\n]+: (?<saved>.+))/gm);
  const originals = new Map([...listed].map(({ groups }) => [groups?.saved?.trim(), groups?.original?.trim()]));
  return uploads.flatMap(({ item, file }) => {
    const original = originals.get(item.name);
    const path = original && !/^\.+$/.test(original) ? original : file;
    return path ? item.entries.map((entry) => ({ ...entry, path })) : [];
  });
}
