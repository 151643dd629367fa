import { readLesson } from "../grading/courses/lessons.ts";
import type { Coursework, Position } from "./coursework.ts";
import { withLauncher } from "./output.ts";

/** The current lesson as Markdown, fitted to the student's locale, language and launcher. */
export function lessonFor({ options }: Coursework, { current, language }: Position): string {
  const { course, locale, launcher } = options;
  return withLauncher(readLesson(course, current, { locale, language }), launcher);
}
