import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { renderLessonPage } from "../reports/html/lesson-page.ts";
import type { Assessment } from "./assess.ts";
import type { Coursework, Position } from "./coursework.ts";
import { hintsSeen } from "./hints.ts";
import { lessonFor } from "./lesson.ts";
import { recordsOf } from "./progress.ts";

/** Writes the lesson and feedback for a browser, which draws Arabic better than most terminals. Returns its address. */
export function writeLessonPage(coursework: Coursework, position: Position, found: Assessment | undefined): string {
  const path = join(recordsOf(coursework.folder), "lesson.html");
  const hints = found && hintsSeen(coursework, found);
  const page = renderLessonPage({
    locale: coursework.options.locale,
    lessonMarkdown: lessonFor(coursework, position),
    submission: found?.result,
    hints: hints?.seen,
    exampleMarkdown: hints?.example,
  });
  writeFileSync(path, page);
  return pathToFileURL(path).href;
}
