import { SettingError } from "../errors.ts";
import { suggest } from "../text/nearest.ts";
import { renumberLesson } from "./renumber-lesson.ts";
import type { Course, CourseChanges, Phase } from "./types.ts";

/** A course with an instructor's changes. Throws a `SettingError` for those that it cannot take. */
export function configureCourse(course: Course, changes: CourseChanges): Course {
  const { rules, wording, without = [] } = changes;
  if (!rules && !wording && without.length === 0) return course;
  if (!course.configure && (rules || wording)) {
    const key = rules ? "rules" : "wording";
    throw new SettingError([key], `"${key}" is for the built-in courses. To change ${course.id}, edit its own files.`);
  }
  refuseToDrop(course, without);
  const changed = course.configure?.(changes) ?? course;
  const ids = course.phases.map(({ id }) => id);
  const kept = ids.filter((id) => !without.includes(id));
  const numbers = ids.map((id) => kept.indexOf(id) + 1);
  const phases = changed.phases.filter(({ id }) => kept.includes(id)).map((phase) => renumbered(phase, numbers));
  return { ...changed, phases, points: course.points - requiredPoints(course.phases) + requiredPoints(phases) };
}

function refuseToDrop({ id: course, phases }: Course, without: readonly string[]): void {
  const refuse = (id: string, message: string): never => {
    throw new SettingError(["without", without.indexOf(id)], message);
  };
  const ids = phases.map(({ id }) => id);
  const unknown = without.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    refuse(unknown, `The course ${course} has no phase "${unknown}". ${suggest(unknown, ids)}`);
  const required = phases.filter(({ optional }) => !optional).map(({ id }) => id);
  const lost = new Set(without);
  for (const { id, needs } of phases) if (needs?.some((each) => lost.has(each))) lost.add(id);
  const [first] = required;
  if (first !== undefined && required.every((id) => lost.has(id)))
    refuse(first, `The phase "${first}" cannot be dropped: the course ${course} would have no required phase left.`);
  const stranded = phases.filter(({ id }) => lost.has(id) && !without.includes(id));
  const needed = stranded[0]?.needs?.find((id) => without.includes(id));
  if (needed === undefined) return;
  const later = stranded.map(({ id }) => `"${id}"`).join(", ");
  refuse(
    needed,
    `The phase "${needed}" cannot be dropped while later ones build on it. Keep it, or also drop ${later}.`,
  );
}

function renumbered(phase: Phase, numbers: readonly number[]): Phase {
  const rewrite = (name: string, text: string): string | undefined => {
    const own = phase.rewrite ? phase.rewrite(name, text) : text;
    return own !== undefined && name.endsWith(".md") ? renumberLesson(own, numbers) : own;
  };
  return { ...phase, rewrite };
}

function requiredPoints(phases: readonly Phase[]): number {
  return phases.flatMap(({ optional, checks }) => (optional ? [] : checks)).reduce((sum, one) => sum + one.points, 0);
}
