import type { Phase } from "../core/course/types.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { beginAt, refuseStrangeFolder, settle } from "./begin.ts";
import { say } from "./begin-text.ts";
import { chooseLanguage } from "./choose-language.ts";
import { type Coursework, changePlace, findPosition, positionOf, rememberChoices, shown } from "./coursework.ts";
import { existingPrograms } from "./own-programs.ts";

/** Makes sure that the student has a program and a place in the course, and replaces nothing. */
export async function enrol(coursework: Coursework, command: string, language?: LanguageId): Promise<Text[]> {
  refuseStrangeFolder(coursework);
  const first = coursework.options.course.phases[0] as Phase;
  const position = findPosition(coursework);
  const existing = existingPrograms(coursework);
  const wanted = language ?? position?.language;
  const own = existing.find((program) => program.language === wanted) ?? existing[0];
  if (!own && !position) return beginAt(coursework, first, language ?? (await chooseLanguage(coursework, command)));
  if (own && own.language !== position?.language) settle(coursework, position?.current ?? first, own.language);
  else {
    changePlace(coursework, {});
    rememberChoices(coursework);
  }
  const { file, number } = positionOf(coursework);
  return [say.carryingOn(shown(coursework, file), number)];
}
