import { join } from "node:path";
import * as z from "zod";
import { isOfType, isValueType } from "../../../core/dialogue/values.ts";
import { suggest } from "../../../core/text/nearest.ts";
import { FileError } from "../../config/file-error.ts";
import type { JsonFile } from "../../config/parse-json.ts";
import { amount, flag, readJsonFile, settings, version, wholeNumber, words } from "../../config/shapes.ts";
import { plainName } from "../names.ts";
import { mostOutcomes } from "./rolls.ts";

const mostCallBytes = 50_000;
const size = wholeNumber(2, mostOutcomes);
const input = z.enum(["dialogue", "batch"], '"dialogue" or "batch"');

const match = settings({
  output: z.enum(["lenient", "trimmed", "exact"], '"lenient", "trimmed" or "exact"').optional(),
  case: z.enum(["ignore", "exact"], '"ignore" or "exact"').optional(),
  tolerance: amount.optional(),
});

const aPath = 'a path within the folder, such as "sales.csv"';
const paths = z
  .array(
    z.string(aPath).refine((path) => path.split("/").every((part) => /^(?!\.\.?$)[^\\\p{Cc}]+$/u.test(part)), aPath),
    'a list of files, such as ["sales.csv"]',
  )
  .max(100, "a list of up to 100 files");

const aType = 'int, float, bool or string, an array such as "int[]", or a map such as "map<int>"';
const signature = settings({
  takes: z.array(z.string(aType).refine(isValueType, aType), 'a list of types, such as ["int[]"]').default([]),
  returns: z
    .string(`void, ${aType}`)
    .refine((type) => type === "void" || isValueType(type), `void, ${aType}`)
    .default("void"),
});

export const callShape = settings({
  function: z.string("the name of a function"),
  with: z.array(z.json(), "a list with a value for each parameter").default([]),
});

const anArgument = "text in quotes";
const check = settings({
  title: words.optional(),
  points: amount.optional(),
  hints: z.array(words, "a list of hints").optional(),
  hidden: flag.optional(),
  input: input.optional(),
  match: match.optional(),
  args: z
    .array(
      z.union([z.string().regex(/^[^\0]{0,10000}$/), z.number().transform(String)], anArgument),
      'a list of arguments, such as ["sales.csv", "5"]',
    )
    .optional(),
  files: paths.optional(),
  writes: paths.optional(),
  exitCode: wholeNumber(0, 255).optional(),
  calls: z.array(callShape, "a list of calls").min(1, "a list with a call in it").optional(),
});

const manifestSchema = settings({
  version,
  id: plainName,
  title: words,
  file: plainName.optional(),
  points: amount.default(100),
  strict: flag.default(false),
  input: input.default("dialogue"),
  match: match.default({}),
  draws: settings({
    outcomes: z.union([size, z.array(size).min(1).max(100)], "a whole number, 2 or more, or a list such as [6, 20]"),
    interchangeable: flag.default(false),
  }).optional(),
  functions: z.record(z.string(), signature, "an object with an entry for each function").default({}),
  provide: paths.default([]),
  warnings: amount.default(0),
  checks: z.record(z.string(), check, "an object with an entry for each check").default({}),
});

export type Manifest = JsonFile<z.infer<typeof manifestSchema>>;

export function readManifest(folder: string): Manifest {
  const manifest = readJsonFile(join(folder, "course.json"), manifestSchema);
  checkCalls(manifest);
  return manifest;
}

function checkCalls({ value: { functions, checks }, placeOf }: Manifest): void {
  const names = Object.keys(functions);
  const unusable = names.find((name) => !/^[A-Za-z_]\w*$/.test(name));
  if (unusable !== undefined) {
    throw new FileError(placeOf(["functions", unusable]), `"${unusable}" cannot be the name of a function.`);
  }
  for (const [name, { calls = [] }] of Object.entries(checks)) {
    for (const [at, call] of calls.entries()) {
      const refuse = (message: string): never => {
        throw new FileError(placeOf(["checks", name, "calls", at]), message);
      };
      if (!names.includes(call.function)) {
        refuse(
          `"functions" has no "${call.function}". ${names.length > 0 ? suggest(call.function, names) : "Add it."}`,
        );
      }
      if (new TextEncoder().encode(JSON.stringify(call.with)).length > mostCallBytes)
        refuse("A call's values can take up to 50 kB.");
      const takes = functions[call.function]?.takes ?? [];
      if (call.with.length !== takes.length || takes.some((type, index) => !isOfType(call.with[index], type))) {
        const given = JSON.stringify(call.with).slice(0, 80);
        refuse(`${call.function} takes (${takes.join(", ")}), so "with" should list one value of each, not ${given}.`);
      }
    }
  }
}
