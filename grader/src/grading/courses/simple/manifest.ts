import { join } from "node:path";
import * as z from "zod";
import type { JsonFile } from "../../config/parse-json.ts";
import { amount, flag, readJsonFile, settings, version, wholeNumber, words } from "../../config/shapes.ts";
import { plainName } from "../names.ts";
import { mostOutcomes } from "./rolls.ts";

const size = wholeNumber(2, mostOutcomes);

const manifestSchema = settings({
  version,
  id: plainName,
  title: words,
  file: plainName.optional(),
  points: amount.default(100),
  strict: flag.default(false),
  draws: settings({
    outcomes: z.union([size, z.array(size).min(1).max(100)], "a whole number, 2 or more, or a list such as [6, 20]"),
    interchangeable: flag.default(false),
  }).optional(),
  checks: z
    .record(
      z.string(),
      settings({
        title: words.optional(),
        points: amount.optional(),
        hints: z.array(words, "a list of hints").optional(),
      }),
      "an object with an entry for each list of inputs",
    )
    .default({}),
});

export type Manifest = JsonFile<z.infer<typeof manifestSchema>>;

export function readManifest(folder: string): Manifest {
  return readJsonFile(join(folder, "course.json"), manifestSchema);
}
