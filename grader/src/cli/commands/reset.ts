import type { Phase } from "../../core/course/types.ts";
import { UserError } from "../../core/errors.ts";
import type { CliContext } from "../../grading/context.ts";
import { beginAt } from "../../learn/begin.ts";
import { say } from "../../learn/begin-text.ts";
import { openCoursework, positionOf, type StudentFlags, shown, words } from "../../learn/coursework.ts";
import { withKeyboard, yesOrNo } from "../../learn/keyboard.ts";
import { hasTerminal, learnCommand, print } from "../../learn/output.ts";

export async function run(
  context: CliContext,
  _args: string[],
  flags: StudentFlags & { yes?: boolean },
): Promise<number> {
  const coursework = await openCoursework(context, flags);
  const { file, language } = positionOf(coursework);
  if (!flags.yes) {
    if (!hasTerminal()) throw new UserError(say.resetNeedsYes(context.launcher));
    const typed = await withKeyboard(({ ask }) => ask(words(coursework, say.confirmReset(shown(coursework, file)))));
    if (typed.kind !== "line" || !yesOrNo(typed.line)) {
      print(coursework, say.unchanged);
      return 0;
    }
  }
  print(
    coursework,
    ...beginAt(coursework, coursework.options.course.phases[0] as Phase, language),
    say.thenLearn(learnCommand(coursework)),
  );
  return 0;
}
