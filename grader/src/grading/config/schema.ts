import * as z from "zod";
import type { Limits } from "../../core/program/limits.ts";
import { defaultLimits } from "../../core/program/limits.ts";
import { amount, settings, version, wholeNumber, words } from "./shapes.ts";

const limit = (name: keyof Limits, least: number, most: number, meaning: string) =>
  wholeNumber(least, most).optional().describe(`${meaning} The default is ${defaultLimits[name]}.`);

// The least values leave a correct program room to run, so that seconds written for milliseconds fail nobody.
const limits = {
  turnCpuMs: limit("turnCpuMs", 100, 600_000, "Milliseconds of processor time between two inputs."),
  turnOutputBytes: limit("turnOutputBytes", 1000, 10_000_000, "Bytes of output between two inputs."),
  buildCpuMs: limit("buildCpuMs", 1000, 600_000, "Milliseconds of processor time for one build or type check."),
  memoryMb: limit("memoryMb", 64, 65_536, "Megabytes of memory, in the sandbox."),
  processes: limit("processes", 16, 4096, "Processes and threads, in the sandbox."),
  scratchMb: limit("scratchMb", 8, 65_536, "Megabytes that a program may write, in the sandbox."),
} satisfies Record<keyof Limits, unknown>;

const bound = wholeNumber(0, 1_000_000);

const rules = {
  range: z
    .tuple([bound, bound], "the lowest and the highest secret, such as [1, 1000]")
    .optional()
    .describe("The lowest and the highest secret."),
  levels: z
    .tuple([bound, bound, bound], "the tops of the three levels, such as [20, 200, 2000]")
    .optional()
    .describe("The tops of the three levels, in the course guess."),
  attempts: wholeNumber(2, 30).optional().describe("The guesses that a player gets, in guess and very-close."),
  close: wholeNumber(1, 100_000).optional().describe("The farthest that a very close guess may be, in very-close."),
};

// Not trimmed, since the space that ends a prompt is part of it.
const line = z
  .string("some text in quotes")
  .max(200, "200 characters or fewer")
  .refine((text) => text.trim() !== "", "some text")
  // In a transcript, a backslash would change the meaning of what follows it.
  .refine((text) => !text.includes("\\"), "text with no backslash")
  .refine((text) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text), "one line, with no tab or other control character");

const rubricItem = settings({
  id: words
    .regex(/^[\p{L}\p{N}_-]+$/u, 'one word, such as "style"')
    .describe("The overrides file names the item as rubric.ID."),
  title: words.describe("What the student sees."),
  points: amount.positive("a number above 0"),
});

const rubric = z
  .array(rubricItem, 'a list of items, such as [{ "id": "style", "title": "Names and layout", "points": 10 }]')
  .max(100, "100 items or fewer")
  .refine(
    (items) => new Set(items.map(({ id }) => id.toLowerCase())).size === items.length,
    "items with different ids",
  );

const percent = z.number("a percentage from 0 to 100").min(0).max(100);

const late = settings({
  percentPerDay: percent.describe("The share of the earned mark that each 24 hours begun since the deadline takes."),
  graceMinutes: wholeNumber(0, 1_000_000).optional().describe("Work that is no later than this is on time."),
  mostPercent: percent.optional().describe("The most that lateness takes. The default is 100."),
});

/** schemas/config.schema.json is made from this. */
export const configSchema = settings({
  $schema: words.optional().describe("Where an editor finds this schema."),
  version: version.describe("The version of this file's format."),
  course: words.optional().describe("A built-in course, or a course's folder relative to this file."),
  phase: z
    .union([words, wholeNumber(1, 1000)], 'a phase or a span of them, such as 3, "loop" or "4-5"')
    .optional()
    .describe('Grade up to this phase (3 or "loop"), or just these ("4-5").'),
  seed: wholeNumber(0, 999_999_999_999_999).optional().describe("Varies the games that are played."),
  points: z
    .record(z.string(), amount, 'an object of check ids and points, such as { "loop.while": 0 }')
    .optional()
    .describe("Points by check id. 0 turns a check off."),
  rules: settings(rules).optional().describe("The numbers of a built-in course's game."),
  wording: z
    .record(z.string(), line, 'an object of keys and lines, such as { "prompt": "Your guess? " }')
    .optional()
    .describe("The lines of a built-in course's game, by key."),
  without: z
    .array(words, 'a list of phases\' ids, such as ["score"]')
    .optional()
    .describe("The ids of the phases to drop."),
  rubric: rubric.optional().describe("Items that the instructor marks. They add to the maximum."),
  late: late.optional().describe("The penalty for work that comes after --due."),
  limits: settings(limits).optional().describe("What a student's program may use."),
  packages: words.optional().describe("A folder of packages for students' imports, relative to this file."),
}).meta({ title: "hilo.config.json" });

export type Config = z.infer<typeof configSchema>;
