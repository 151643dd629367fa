import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import * as z from "zod";
import type { Course, Outcome } from "../../../core/course/types.ts";
import { FileError, type Place } from "../../config/file-error.ts";
import type { KeyPath } from "../../config/parse-json.ts";
import { amount, conform, flag, settings, wholeNumber, words } from "../../config/shapes.ts";
import { plainName } from "../names.ts";
import type { Bundle } from "./bundle.ts";

type Sources = Bundle["sources"];

const action = z.custom((value) => typeof value === "function", "a function");
const text = z.union([words, action], "some text in quotes, or a phrase from a catalogue");
const list = <Item extends z.ZodType>(item: Item, of: string) => z.array(item, `a list of ${of}`);
const fullPath = z.string("a full path, made from the dirname of import.meta").refine(isAbsolute);

const checkSchema = settings({
  id: z.string('a name with no spaces, such as "sum.adds"').regex(/^\S+$/),
  kind: z.enum(["behaviour", "wording", "structure", "advice"], '"behaviour", "wording", "structure" or "advice"'),
  points: amount,
  title: text,
  hints: list(text, "hints").optional(),
  run: action,
});

const phaseSchema = settings({
  id: plainName,
  title: text,
  optional: flag.optional(),
  folder: fullPath.refine(existsSync, "a folder that exists"),
  starters: fullPath.nullish(),
  solutions: fullPath.optional(),
  needs: list(words, "ids of earlier phases").optional(),
  checks: list(checkSchema, "one or more checks").min(1),
});

const courseSchema = settings({
  id: plainName,
  title: text,
  file: plainName,
  points: amount,
  phases: list(phaseSchema, "one or more phases").min(1),
  functions: list(settings({ names: list(words, "names"), arity: wholeNumber(0, 16) }), "functions").optional(),
  play: settings({
    options: list(settings({ name: plainName, value: words, description: words }), "options"),
    prepare: action,
  }).optional(),
  warmUp: action.optional(),
});

const outcomeSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("pass") }),
  z.object({ status: z.literal(["fail", "skip"]), message: text }),
  z.object({ status: z.literal("blocked"), by: words }),
]);

/** Bundling does not check types, so what a course exports is checked as it is loaded. */
export function validateCourse(value: unknown, sources: Sources): Course {
  if (value === undefined) {
    throw new FileError({ file: sources[0]?.file ?? "", line: 1 }, 'Add "export default defineCourse({ … })".');
  }
  conform(value, courseSchema, (path) => placeOfPath(value, path, sources));
  const course = value as Course;
  for (const items of [course.phases, course.phases.flatMap((phase) => phase.checks)]) {
    const id = items.map(({ id }) => id).find((id, index, ids) => ids.indexOf(id) < index);
    if (id) throw new FileError(placeOfId(id, sources), `The id "${id}" is used twice. Give each its own.`);
  }
  for (const [at, { id, needs }] of course.phases.entries()) {
    const strange = needs?.find((needed) => !course.phases.slice(0, at).some((phase) => phase.id === needed));
    if (strange) throw new FileError(placeOfId(id, sources), `"${id}" needs "${strange}", which is no earlier phase.`);
  }
  return course;
}

export function validateOutcome(value: unknown, id: string, place: Place): Outcome {
  if (outcomeSchema.safeParse(value).success) return value as Outcome;
  throw new FileError(place, `The check ${id} must return pass(), fail(message), blocked(id) or skip(message).`);
}

/** Values have no line numbers, so this finds where the id is written. */
export function placeOfId(id: unknown, sources: Sources, isLast = false): Place {
  const isWritten = (line: string): boolean => line.replace(/\s/g, "").replace(/['`]/g, '"').includes(`id:"${id}"`);
  for (const { file, text } of sources) {
    const lines = text.split("\n");
    const index = isLast ? lines.findLastIndex(isWritten) : lines.findIndex(isWritten);
    if (index >= 0) return { file, line: index + 1 };
  }
  const { file = "", text = "" } = sources[0] ?? {};
  return { file, line: text.split("\n").findIndex((line) => line.includes("export default")) + 1 || 1 };
}

/** The line of the key at fault, looking on from the id of the check, phase or course that holds it. */
function placeOfPath(course: unknown, path: KeyPath, sources: Sources): Place {
  let owner = course as Record<PropertyKey, unknown> | undefined;
  let id = owner?.id;
  for (const key of path) {
    owner = owner?.[key] as typeof owner;
    id = owner?.id ?? id;
  }
  const place = placeOfId(id, sources, path.length < 2);
  const lines = (sources.find(({ file }) => file === place.file)?.text ?? "").split("\n").slice((place.line ?? 1) - 1);
  const key = String(path.findLast((part) => typeof part === "string"));
  const offset = lines.findIndex((line, index) => line.includes(`${key}:`) || (index > 0 && /\bid:/.test(line)));
  return lines[offset]?.includes(`${key}:`) ? { ...place, line: (place.line ?? 1) + offset } : place;
}
