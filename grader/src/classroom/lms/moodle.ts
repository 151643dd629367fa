import type { Entry, Item } from "../files/entry.ts";
import { groupBy } from "../group-by.ts";
import type { HandIn } from "../types.ts";
import type { Lms } from "./types.ts";

interface Part {
  item: Item;
  name: string;
  participant: string;
  /** `file` for uploads, `onlinetext` for what was typed into Moodle. */
  plugin: string;
  downloadName: string;
  entries: Entry[];
}

/** Students who are in no group of a team assignment share a folder that has no number. */
const pattern =
  /^(?<prefix>(?<name>.*?)(?:_(?<participant>\d*))?_assignsubmission_(?<plugin>[a-z0-9]+))(?:_(?<file>.*))?$/s;

export const moodle: Lms = {
  id: "moodle",
  title: "Moodle",
  feedbackName: (name) => `${name}/feedback.html`,
  gradebook: {
    file: "moodle.csv",
    prepare: async (request) => (await import("./moodle-gradebook.ts")).prepareWorksheet(request),
  },
  claim: (items) => items.filter(({ name }) => pattern.test(name)),
  read: (items) =>
    [...groupBy(items.flatMap(parse), ({ participant, name }) => participant || `_${name}`).values()].map(
      (parts): HandIn => {
        const { name, downloadName, participant } = parts.find(({ plugin }) => plugin === "file") ?? parts[0];
        const typed = parts.flatMap(({ plugin, entries }) => (plugin === "onlinetext" ? entries : []));
        const typedPage = typed.find(({ path }) => /\.html?$/i.test(path))?.path;
        return {
          id: participant ? `${name}_${participant}` : name,
          student: participant ? { lms: "moodle", lmsId: participant, name } : { lms: "moodle", name, group: name },
          attempts: [{ entries: parts.flatMap(({ entries }) => entries), downloadName, typedPage }],
          notes: [],
        };
      },
    ),
};

function parse(item: Item): Part[] {
  const { prefix, name = "", participant = "", plugin = "", file } = pattern.exec(item.name)?.groups ?? {};
  if (!prefix) return [];
  // Without folders, Moodle puts the same prefix before each file's name.
  const entries = item.entries.map((entry) =>
    file ? { ...entry, path: item.isFolder ? `${file}/${entry.path}` : file } : entry,
  );
  return [{ item, name, participant, plugin, downloadName: file ? `${prefix}_` : item.name, entries }];
}
