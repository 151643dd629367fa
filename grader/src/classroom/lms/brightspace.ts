import { readClock } from "../../core/result/due.ts";
import { compare, type Entry, type Item } from "../files/entry.ts";
import { groupBy } from "../group-by.ts";
import type { Attempt, HandIn } from "../types.ts";
import type { Lms } from "./types.ts";

interface Upload {
  number: string;
  name: string;
  prefix: string;
  /** Left out where the date is in a language that hilo does not read. */
  time?: string;
  entries: Entry[];
}

const pattern =
  /^(?<prefix>(?<number>\d+)-\d+ ?- (?<name>.+?) - (?<date>(?:(?! - ).)*?\b20\d\d\b(?:(?! - ).)*))(?: - (?<file>.+))?$/s;

export const brightspace: Lms = {
  id: "brightspace",
  title: "Brightspace",
  dueNote: "Brightspace's times are read in the same zone.",
  gradebook: {
    file: "brightspace.csv",
    prepare: async (request) => (await import("./brightspace-gradebook.ts")).prepareImport(request),
  },
  claim: (items) => items.filter((item) => parse(item).length > 0),
  read: (items) =>
    [...groupBy(items.flatMap(parse), ({ number }) => number)].map(([lmsId, uploads]): HandIn => {
      const { name } = uploads[0];
      const attempts = [...groupBy(uploads, ({ prefix }) => prefix)]
        .map(([downloadName, parts]): Attempt => {
          const { time } = parts[0];
          return { entries: parts.flatMap(({ entries }) => entries), downloadName, time, hasUnreadTime: !time };
        })
        .sort((a, b) => compare(a.time ?? "", b.time ?? ""));
      return { id: `${name}_${lmsId}`, student: { lms: "brightspace", lmsId, name }, attempts, notes: [] };
    }),
};

function parse(item: Item): Upload[] {
  const { prefix, number = "", name = "", date = "", file } = pattern.exec(item.name)?.groups ?? {};
  if (!prefix || !(item.isFolder || file)) return [];
  const entries = item.entries.map((entry) =>
    file ? { ...entry, path: item.isFolder ? `${file}/${entry.path}` : file } : entry,
  );
  // A file's name cannot hold a colon everywhere, so 9:59 may be 959 or 9_59.
  const time = readClock(date.replace(/(?<=\d{4},?\s)(\d\d?)[_.]?(\d\d)(?=\s*([ap]\.?m\.?)?$)/i, "$1:$2"));
  return [{ number, name, prefix, time, entries }];
}
