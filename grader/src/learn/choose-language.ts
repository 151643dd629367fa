import { MissingTool, UserError } from "../core/errors.ts";
import type { LanguageId } from "../core/result/types.ts";
import { startersOf } from "../grading/courses/programs.ts";
import { languageIds, languages } from "../languages/index.ts";
import { say } from "./begin-text.ts";
import { type Coursework, words } from "./coursework.ts";
import { withKeyboard } from "./keyboard.ts";
import { hasTerminal, print } from "./output.ts";

/** Asks, offering first the languages that the course is taught in. `command` is the one that is asking. */
export async function chooseLanguage(coursework: Coursework, command: string): Promise<LanguageId> {
  const { course, courseArgument, launcher } = coursework.options;
  const starters = course.phases.flatMap((phase) => startersOf(phase));
  const count = (id: LanguageId) => starters.filter(({ language }) => language === id).length;
  const offered = languageIds.filter((id) => count(id) > 0 || starters.length === 0);
  offered.sort((left, right) => count(right) - count(left));
  const most = Math.max(...offered.map(count));
  if (!hasTerminal()) {
    const example = [launcher, command, courseArgument && `--course ${courseArgument}`, "--language", offered[0]];
    throw new UserError(say.needsLanguage(example.filter(Boolean).join(" "), offered.join(", ")));
  }
  const runs = await Promise.all(offered.map((id) => canRun(coursework, id)));
  const items = offered.map((id, at) => {
    const note = !runs[at] ? say.cannotRunHere : count(id) < most && say.firstStarterOnly;
    return `  ${at + 1}. ${languages[id].name}${note ? ` (${words(coursework, note)})` : ""}`;
  });
  print(coursework, say.whichLanguage, ...items, ...(runs.includes(false) ? [say.howToInstall(launcher)] : []));
  return withKeyboard(async (keyboard) => {
    for (;;) {
      const typed = await keyboard.ask(words(coursework, say.typeNumber(offered.length)));
      if (typed.kind !== "line") throw new UserError(say.unchanged);
      const language = readChoice(typed.line, offered);
      if (language) return language;
    }
  });
}

async function canRun({ options }: Coursework, language: LanguageId): Promise<boolean> {
  try {
    await options.runtime.tool(language);
    return true;
  } catch (error) {
    if (error instanceof MissingTool) return false;
    throw error;
  }
}

/** A number from the list, in Arabic digits too, or a language's name. */
export function readChoice(answer: string, offered: readonly LanguageId[]): LanguageId | undefined {
  const plain = answer.trim().toLowerCase().replace(/\.$/, "");
  const number = Number(plain.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)));
  return offered[number - 1] ?? languageIds.find((id) => [id, languages[id].name.toLowerCase()].includes(plain));
}
