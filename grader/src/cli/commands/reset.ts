import type { Phase } from "../../core/course/types.ts";
import { UserError } from "../../core/errors.ts";
import type { CliContext } from "../../grading/context.ts";
import { beginAt } from "../../learn/begin.ts";
import { say } from "../../learn/begin-text.ts";
import { openDesk, positionOf, type StudentFlags, shown, words } from "../../learn/desk.ts";
import { withKeyboard, yesOrNo } from "../../learn/keyboard.ts";
import { hasTerminal, learnCommand, print } from "../../learn/output.ts";

export async function run(
  context: CliContext,
  _args: string[],
  flags: StudentFlags & { yes?: boolean },
): Promise<number> {
  const desk = await openDesk(context, flags);
  const { file, language } = positionOf(desk);
  if (!flags.yes) {
    if (!hasTerminal()) throw new UserError(say.resetNeedsYes(context.launcher));
    const typed = await withKeyboard(({ ask }) => ask(words(desk, say.confirmReset(shown(desk, file)))));
    if (typed.kind !== "line" || !yesOrNo(typed.line)) {
      print(desk, say.unchanged);
      return 0;
    }
  }
  print(desk, ...beginAt(desk, desk.options.course.phases[0] as Phase, language), say.thenLearn(learnCommand(desk)));
  return 0;
}
