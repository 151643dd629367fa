import { findPhase } from "../../core/course/select-phases.ts";
import type { Phase } from "../../core/course/types.ts";
import type { LanguageId } from "../../core/result/types.ts";
import type { CliContext } from "../../grading/context.ts";
import { beginAt } from "../../learn/begin.ts";
import { say } from "../../learn/begin-text.ts";
import { chooseLanguage } from "../../learn/choose-language.ts";
import { findPosition, openDesk, type StudentFlags } from "../../learn/desk.ts";
import { enrol } from "../../learn/enrol.ts";
import { learnCommand, print } from "../../learn/output.ts";
import { existingPrograms } from "../../learn/own-programs.ts";

export async function run(
  context: CliContext,
  [name]: string[],
  flags: StudentFlags & { language?: LanguageId },
): Promise<number> {
  const desk = await openDesk(context, flags);
  const { course } = desk.options;
  const phase = course.phases[name === undefined ? 0 : findPhase(course, name)] as Phase;
  const programs = existingPrograms(desk);
  const present = findPosition(desk)?.language;
  const language = flags.language ?? present;
  // A bare `start` is what people type to get going again, so it replaces nothing.
  if (name === undefined && programs.some((program) => program.language === language)) {
    print(desk, ...(await enrol(desk, "start", language)));
  } else {
    print(desk, ...beginAt(desk, phase, language ?? (await chooseLanguage(desk, `start ${name ?? ""}`.trim()))));
  }
  print(desk, say.thenLearn(learnCommand(desk)));
  return 0;
}
