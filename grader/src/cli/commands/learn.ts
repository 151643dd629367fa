import { findPhase } from "../../core/course/select-phases.ts";
import { UserError } from "../../core/errors.ts";
import type { LanguageId } from "../../core/result/types.ts";
import type { CliContext } from "../../grading/context.ts";
import { languages } from "../../languages/index.ts";
import { assess, phasesSoFar } from "../../learn/assess.ts";
import { say as begin } from "../../learn/begin-text.ts";
import { changePlace, type Desk, findPosition, openDesk, positionOf, type StudentFlags } from "../../learn/desk.ts";
import { enrol } from "../../learn/enrol.ts";
import { phaseHeading, progressBar, renderFeedback, verdict } from "../../learn/feedback.ts";
import { lessonFor } from "../../learn/lesson.ts";
import { writeLessonPage } from "../../learn/lesson-page.ts";
import { learnLive } from "../../learn/live.ts";
import { say } from "../../learn/live-view.ts";
import { renderMarkdown } from "../../learn/markdown.ts";
import { hasTerminal, lookOf, print } from "../../learn/output.ts";
import { warningsAbout } from "../../learn/warnings.ts";

interface LearnFlags extends StudentFlags {
  language?: LanguageId;
  page?: boolean;
}

export async function run(context: CliContext, _args: string[], { phase, ...flags }: LearnFlags): Promise<number> {
  const desk = await openDesk(context, flags);
  const { course, locale } = desk.options;
  const wanted = phase === undefined ? undefined : course.phases[findPhase(course, phase)];
  const before = findPosition(desk);
  if (before && flags.language && flags.language !== before.language) {
    const command = `${context.launcher} start --language ${flags.language}`;
    throw new UserError(begin.otherLanguage(languages[before.language].name, command));
  }
  const said = await enrol(desk, "learn", flags.language);
  if (wanted) changePlace(desk, { phase: wanted.id });
  // A student whose terminal garbles Arabic could not read how to ask for the page.
  const writesPage = flags.page ?? locale === "ar";
  const notices = before ? [] : said;
  if (writesPage) notices.push(say.page(writeLessonPage(desk, positionOf(desk), undefined)));
  if (hasTerminal()) {
    await learnLive(desk, { notices, writesPage });
    // A check that is still going should not hold up the prompt. Its processes and files go on exit.
    process.exit(0);
  }
  const isGraded = await printOnce(desk, writesPage);
  if (notices.length > 0) print(desk, "", ...notices);
  return isGraded ? 0 : 2;
}

async function printOnce(desk: Desk, writesPage: boolean): Promise<boolean> {
  const position = positionOf(desk);
  const look = lookOf(desk.options.locale);
  const found = await assess(desk, position, phasesSoFar(desk, position));
  if (writesPage) writeLessonPage(desk, position, found);
  const parts = [
    renderMarkdown(lessonFor(desk, position), look),
    `${progressBar(desk, found, look)}  ${phaseHeading(desk, position)}\n${verdict(desk, position, found).text}`,
    renderFeedback(desk, position, found, look, { hasKeys: false, warnings: await warningsAbout(desk, found) }),
  ];
  process.stdout.write(parts.join("\n\n"));
  return found.result.status !== "error";
}
