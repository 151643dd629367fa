import { UserError } from "../../core/errors.ts";
import type { Student } from "../../core/result/types.ts";
import { compare, type Item } from "../files/entry.ts";
import { megabyte } from "../files/limits.ts";
import { groupBy } from "../group-by.ts";
import { messageOf } from "../message-of.ts";
import { doubt, remark, say } from "../notes.ts";
import type { Attempt, HandIn } from "../types.ts";
import type { Lms } from "./types.ts";

/** The keys are Ruby's symbols. */
interface Details {
  ":submitters"?: ({ ":name"?: unknown; ":sid"?: unknown; ":email"?: unknown } | null)[] | null;
  ":created_at"?: unknown;
  ":history"?: (Details | null)[] | null;
}

const metadataFile = "submission_metadata.yml";
const largestMetadataMb = 256;
const folderName = /^submission_\d+$/;
const isSubmission = ({ name, isFolder }: Item): boolean => isFolder && folderName.test(name);

export const gradescope: Lms = {
  id: "gradescope",
  title: "Gradescope",
  sharesRosterIds: true,
  claim: (items) =>
    items.some(({ name }) => name === metadataFile)
      ? items.filter((item) => isSubmission(item) || item.name === metadataFile)
      : [],
  async read(items) {
    const metadata = await readMetadata(items.find(({ name }) => name === metadataFile));
    const held = new Set(items.map(({ name }) => name));
    const missing = [...metadata.keys()].filter((name) => folderName.test(name) && !held.has(name));
    const shares = [...items.filter(isSubmission), ...missing.map(missingFolder)].flatMap((item) => {
      const details = metadata.get(item.name) ?? {};
      const students = studentsOf(details);
      const attempts: Attempt[] = [
        { entries: item.entries, downloadName: item.name, time: timeOf(details) },
        ...listOf(details[":history"]).map((earlier) => ({ entries: [], withheld: true, time: timeOf(earlier) })),
      ];
      return (students.length > 0 ? students : [{ lms: "gradescope" } satisfies Student]).map((student: Student) => {
        const id = student.email ?? student.lmsId ?? (student.name ? `${student.name}_${item.name}` : item.name);
        return { id, student, attempts, folder: item.name, members: students.length };
      });
    });
    return [...groupBy(shares, ({ id }) => id)].map(
      ([id, own]): HandIn => ({
        id,
        student: own[0].student,
        attempts: own.flatMap(({ attempts }) => attempts).sort((a, b) => compare(a.time ?? "", b.time ?? "")),
        notes: own.flatMap(({ folder, members }) => {
          if (members === 0) return doubt("no-submitter", say.noSubmitter(folder));
          return members > 1 ? remark("group", say.groupOf(folder, members)) : [];
        }),
      }),
    );
  },
};

/** Its students did hand something in, so they get a row, and no mark. */
function missingFolder(name: string): Item {
  const read = (): Promise<never> => Promise.reject(new UserError(say.files.missing(metadataFile, name)));
  return { name, isFolder: true, entries: [{ path: name, kind: "file", size: 0, read }] };
}

/** Parsed one submission at a time: the file holds every autograder result, and its syntax tree is many times larger. */
async function readMetadata(item: Item | undefined): Promise<Map<string, Details>> {
  const entry = item?.entries[0];
  // A CommonJS package, so once bundled it has only a default export.
  const { parse } = (await import("yaml")).default;
  try {
    if (entry?.kind !== "file") throw new Error("it is not a plain file");
    if (entry.size > largestMetadataMb * megabyte) throw new Error(`it is larger than ${largestMetadataMb} MB`);
    // Some exports end a YAML document between two submissions. Inside a value, such a line would be indented.
    const text = new TextDecoder().decode(await entry.read()).replace(/^(---|\.\.\.)[ \t]*$/gm, "");
    const blocks = text.split(/^(?=submission_\d+:)/m);
    // The failsafe schema keeps an id such as 00123 as it is written.
    const read = (block: string): Record<string, Details> =>
      parse(block, { schema: "failsafe", customTags: ["null"], logLevel: "error", uniqueKeys: false }) ?? {};
    // An alias may point into an earlier block, which takes the whole file to resolve.
    const parts = blocks.some((block) => /[:-] \*\d+\s*$/m.test(block)) ? [blocks.join("")] : blocks;
    return new Map(parts.flatMap((block) => Object.entries(read(block))));
  } catch (error) {
    throw new UserError(`${metadataFile} cannot be read: ${messageOf(error).split("\n")[0]}`);
  }
}

function studentsOf(details: Details): Student[] {
  const text = (value: unknown): string | undefined => (typeof value === "string" && value.trim()) || undefined;
  return listOf(details[":submitters"]).map((one) => ({
    lms: "gradescope",
    name: text(one[":name"]),
    email: text(one[":email"]),
    lmsId: text(one[":sid"]),
  }));
}

/** Ruby writes `2026-03-01 17:34:00.861687000 Z`, or an offset in place of the Z. */
function timeOf(details: Details): string | undefined {
  const written = /^(\d{4}-\d\d-\d\d)[ T]([\d:.]+) ?(Z|UTC|[+-][\d:]+)?$/.exec(String(details[":created_at"]));
  const [, date, clock, zone = "Z"] = written ?? [];
  const instant = new Date(`${date}T${clock}${zone.replace("UTC", "Z")}`);
  return Number.isNaN(instant.getTime()) ? undefined : instant.toISOString();
}

function listOf<Value>(values: (Value | null)[] | null | undefined): Value[] {
  return Array.isArray(values) ? values.flatMap((value) => value ?? []) : [];
}
