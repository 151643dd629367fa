import { findPhase } from "../../core/course/select-phases.ts";
import { UserError } from "../../core/errors.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { writingOf } from "../../core/text/locales.ts";
import type { CliContext } from "../../grading/context.ts";
import { languages } from "../../languages/index.ts";
import { assess, phasesSoFar, withLines } from "../../learn/assess.ts";
import { say as begin } from "../../learn/begin-text.ts";
import {
  type Coursework,
  changePlace,
  findPosition,
  openCoursework,
  positionOf,
  type StudentFlags,
} from "../../learn/coursework.ts";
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
  const coursework = await openCoursework(context, flags);
  const { course, locale } = coursework.options;
  const wanted = phase === undefined ? undefined : course.phases[findPhase(course, phase)];
  const before = findPosition(coursework);
  if (before && flags.language && flags.language !== before.language) {
    const command = `${context.launcher} start --language ${flags.language}`;
    throw new UserError(begin.otherLanguage(languages[before.language].name, command));
  }
  const said = await enrol(coursework, "learn", flags.language);
  if (wanted) changePlace(coursework, { phase: wanted.id });
  // A student whose terminal garbles Arabic could not read how to ask for the page.
  const writesPage = flags.page ?? writingOf(locale).rightToLeft !== undefined;
  const notices = before ? [] : said;
  if (writesPage) notices.push(say.page(writeLessonPage(coursework, positionOf(coursework), undefined)));
  if (hasTerminal()) {
    await learnLive(coursework, { notices, writesPage });
    // A check that is still going should not hold up the prompt. Its processes and files go on exit.
    process.exit(0);
  }
  const isGraded = await printOnce(coursework, writesPage);
  if (notices.length > 0) print(coursework, "", ...notices);
  return isGraded ? 0 : 2;
}

async function printOnce(coursework: Coursework, writesPage: boolean): Promise<boolean> {
  const position = positionOf(coursework);
  const look = lookOf(coursework.options.locale);
  const found = await withLines(await assess(coursework, position, phasesSoFar(coursework, position)));
  if (writesPage) writeLessonPage(coursework, position, found);
  const parts = [
    renderMarkdown(lessonFor(coursework, position), look),
    `${progressBar(coursework, found, look)}  ${phaseHeading(coursework, position)}\n${verdict(coursework, position, found).text}`,
    renderFeedback(coursework, position, found, look, {
      hasKeys: false,
      warnings: await warningsAbout(found),
    }),
  ];
  process.stdout.write(parts.join("\n\n"));
  return found.result.status !== "error";
}
