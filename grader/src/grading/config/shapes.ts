import * as z from "zod";
import { suggest } from "../../core/text/nearest.ts";
import { FileError, type Place } from "./file-error.ts";
import { type JsonFile, type KeyPath, parseJson } from "./parse-json.ts";
import { readTextFile } from "./text-file.ts";

// Each shape's error text says what the value should be, and `conform` makes the sentence around it.

export const version = z.literal(1, "1, the only version that this hilo reads");
export const amount = z.number("a number, 0 or more").min(0).max(1_000_000, "a million or less");
export const words = z.string("some text in quotes").trim().min(1, "some text");
export const flag = z.boolean("true or false");

export function wholeNumber(least: number, most: number): z.ZodInt {
  return z.int(`a whole number from ${least} to ${most}`).min(least).max(most);
}

/** An object that refuses unknown keys, since a misspelt one would otherwise do nothing in silence. */
export function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape).filter((key) => key !== "$schema");
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? suggest(issue.keys[0] ?? "", known) : "an object: { … }"),
  });
}

export function readJsonFile<Value>(file: string, shape: z.ZodType<Value>): JsonFile<Value> {
  const { value, placeOf } = parseJson(readTextFile(file), file);
  return { value: conform(value, shape, placeOf), placeOf };
}

export function conform<Value>(value: unknown, shape: z.ZodType<Value>, placeOf: (path: KeyPath) => Place): Value {
  const parsed = shape.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  // A newer version explains unknown keys, and a misspelt key explains a missing one.
  const { issues } = parsed.error;
  const issue = (issues.find(({ path, input }) => path[0] === "version" && input !== undefined) ??
    issues.find(({ code }) => code === "unrecognized_keys") ??
    issues[0]) as z.core.$ZodIssue;
  if (issue.code === "unrecognized_keys") {
    const path = [...issue.path, issue.keys[0] ?? ""];
    throw new FileError(placeOf(path), `There is no setting ${nameOf(path)}. ${issue.message}`);
  }
  const problem =
    issue.input === undefined
      ? `is missing. Add it: it should be ${issue.message}`
      : `should be ${issue.message}, not ${show(issue.input)}`;
  throw new FileError(placeOf(issue.path), `${nameOf(issue.path)} ${problem}.`);
}

const nameOf = (path: KeyPath): string => (path.length === 0 ? "The content" : `"${path.join(".")}"`);

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "this list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
