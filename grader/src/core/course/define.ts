import type { Text } from "../text/catalogue.ts";
import type { Course, Diagnosis, Phase } from "./types.ts";

// These two give a course file its type errors and completions where it is written.
export const defineCourse = (course: Course): Course => course;
export const definePhase = (phase: Phase): Phase => phase;

/** Turns a catalogue of causes and next steps into diagnoses, each with its key as its id. */
export function defineDiagnoses<Id extends string>(
  texts: Readonly<Record<Id, { cause: Text; next: Text }>>,
): Readonly<Record<Id, Diagnosis>> {
  const entries = Object.entries<{ cause: Text; next: Text }>(texts).map(([id, text]) => [id, { id, ...text }]);
  return Object.fromEntries(entries);
}
