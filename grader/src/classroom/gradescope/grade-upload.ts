import { resultHeader } from "../../core/result/summary.ts";
import { gradeSubmission } from "../../grading/grade-submission.ts";
import type { Settings } from "../../grading/settings.ts";
import { chooseRuntime, thisMachine } from "../../grading/this-machine.ts";
import { renderGradescope } from "../../reports/gradescope.ts";
import { openSubmission } from "../open-submission.ts";
import { withoutStarters } from "../starters.ts";
import { otherUser } from "./other-user.ts";

/** The results.json for one student's upload. The program never runs with the grader's own rights. */
export async function gradeUpload(folder: string, settings: Settings): Promise<string> {
  const runtime =
    process.getuid?.() === 0 ? thisMachine(otherUser()) : await chooseRuntime("require", { isClass: false });
  // Replay commands are for the student's own copy, where neither this folder nor the course's exists.
  const courseArgument = settings.outside ? undefined : settings.courseArgument;
  const options = { ...settings, runtime, launcher: "pnpm", courseArgument, findsLines: true };
  const upload = await openSubmission(folder, settings.course.file);
  const submission = await gradeSubmission(
    { ...upload, files: withoutStarters(upload.files, settings.course).files },
    options,
  );
  return renderGradescope({ ...resultHeader(options), submissions: [submission] });
}
