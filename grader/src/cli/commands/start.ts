import { findPhase } from "../../core/course/select-phases.ts";
import type { Phase } from "../../core/course/types.ts";
import type { LanguageId } from "../../core/result/types.ts";
import type { CliContext } from "../../grading/context.ts";
import { beginAt } from "../../learn/begin.ts";
import { say } from "../../learn/begin-text.ts";
import { chooseLanguage } from "../../learn/choose-language.ts";
import { findPosition, openCoursework, type StudentFlags } from "../../learn/coursework.ts";
import { enrol } from "../../learn/enrol.ts";
import { learnCommand, print } from "../../learn/output.ts";
import { existingPrograms } from "../../learn/own-programs.ts";

export async function run(
  context: CliContext,
  [name]: string[],
  flags: StudentFlags & { language?: LanguageId },
): Promise<number> {
  const coursework = await openCoursework(context, flags);
  const { course } = coursework.options;
  const phase = course.phases[name === undefined ? 0 : findPhase(course, name)] as Phase;
  const programs = existingPrograms(coursework);
  const present = findPosition(coursework)?.language;
  const language = flags.language ?? present;
  // A bare `start` is what people type to get going again, so it replaces nothing.
  if (name === undefined && programs.some((program) => program.language === language)) {
    print(coursework, ...(await enrol(coursework, "start", language)));
  } else {
    print(
      coursework,
      ...beginAt(coursework, phase, language ?? (await chooseLanguage(coursework, `start ${name ?? ""}`.trim()))),
    );
  }
  print(coursework, say.thenLearn(learnCommand(coursework)));
  return 0;
}
