import type { Phase } from "../core/course/types.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { beginAt, refuseStrangeFolder, settle } from "./begin.ts";
import { say } from "./begin-text.ts";
import { chooseLanguage } from "./choose-language.ts";
import { changePlace, type Desk, findPosition, positionOf, rememberChoices, shown } from "./desk.ts";
import { existingPrograms } from "./own-programs.ts";

/** Makes sure that the student has a program and a place in the course, and replaces nothing. */
export async function enrol(desk: Desk, command: string, language?: LanguageId): Promise<Text[]> {
  refuseStrangeFolder(desk);
  const first = desk.options.course.phases[0] as Phase;
  const position = findPosition(desk);
  const existing = existingPrograms(desk);
  const wanted = language ?? position?.language;
  const own = existing.find((program) => program.language === wanted) ?? existing[0];
  if (!own && !position) return beginAt(desk, first, language ?? (await chooseLanguage(desk, command)));
  if (own && own.language !== position?.language) settle(desk, position?.current ?? first, own.language);
  else {
    changePlace(desk, {});
    rememberChoices(desk);
  }
  const { file, number } = positionOf(desk);
  return [say.carryingOn(shown(desk, file), number)];
}
