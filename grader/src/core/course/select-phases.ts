import { UserError } from "../errors.ts";
import { phrases } from "../text/phrases.ts";
import type { Course, Phase } from "./types.ts";

const say = phrases("phases", {
  unknown: (asked: string, course: string, known: string) =>
    `The course ${course} has no phase "${asked}"; its phases are ${known}.`,
  backwards: (asked: string) => `The phases "${asked}" run backwards; put the earlier one first.`,
});

/** `3` or `feedback` is every phase up to that one, `4-5` is just those, and nothing is the whole course. */
export function selectPhases(course: Course, choice: string | undefined): readonly Phase[] {
  if (choice === undefined) return course.phases;
  // Ids may hold hyphens, so every hyphen is tried as the one between two phases.
  if (indexOf(course, choice) < 0) {
    for (const { index } of choice.matchAll(/-/g)) {
      const first = indexOf(course, choice.slice(0, index));
      const last = indexOf(course, choice.slice(index + 1));
      if (first < 0 || last < 0) continue;
      if (first > last) throw new UserError(say.backwards(choice));
      return course.phases.slice(first, last + 1);
    }
  }
  return course.phases.slice(0, findPhase(course, choice) + 1);
}

/** The index of the phase with this number or id. */
export function findPhase(course: Course, name: string): number {
  const index = indexOf(course, name);
  if (index >= 0) return index;
  const known = course.phases.map((phase, at) => `${at + 1} ${phase.id}`).join(", ");
  throw new UserError(say.unknown(name, course.id, known));
}

function indexOf(course: Course, name: string): number {
  const wanted = name.trim().toLowerCase();
  return course.phases.findIndex((phase, at) => phase.id.toLowerCase() === wanted || at + 1 === Number(wanted));
}
