import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Zip, ZipDeflate } from "fflate";
import type { Result, Student } from "../../core/result/types.ts";
import { renderFeedbackPage } from "../../reports/html/feedback-page.ts";
import { lmsNamed } from "../lms/index.ts";
import { withReplaysForStudent } from "../replays.ts";
import { fileNamer } from "./names.ts";

/** Info-ZIP's unzip takes the names of any other entry for a DOS code page, even when they are marked as UTF-8. */
const unixFile = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** Writes each student's page to `feedback/` and to `feedback.zip`, one page at a time. */
export async function writeFeedback(
  folder: string,
  result: Result,
  isClass: boolean,
  pause?: () => Promise<void>,
): Promise<void> {
  mkdirSync(join(folder, "feedback"));
  const nameOf = fileNamer();
  const file = openSync(join(folder, "feedback.zip"), "w");
  try {
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      writeFileSync(file, chunk);
    });
    for (const submission of result.submissions) {
      const name = `${nameOf(submission.id)}.html`;
      const page = Buffer.from(renderFeedbackPage(result, isClass ? withReplaysForStudent(submission) : submission));
      writeFileSync(join(folder, "feedback", name), page);
      const entry = new ZipDeflate(nameInDownload(submission.student, name), { level: 3 });
      zip.add(Object.assign(entry, unixFile));
      entry.push(page, true);
      await pause?.();
    }
    zip.end();
  } finally {
    closeSync(file);
  }
}

function nameInDownload({ lms, downloadName }: Student = {}, ownName: string): string {
  if (!downloadName) return ownName;
  const name = downloadName.replaceAll("\\", "_");
  // The members of a group share a folder.
  return lmsNamed(lms)?.feedbackName?.(name) ?? `${name}/${ownName}`;
}
