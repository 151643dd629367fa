import { marked, type Token } from "marked";
import type { LanguageId } from "../core/result/types.ts";
import { render } from "../core/text/catalogue.ts";
import { locales, writingOf } from "../core/text/locales.ts";
import { phrases } from "../core/text/phrases.ts";
import { readCourseFile } from "../grading/courses/files.ts";
import { lessonFile } from "../grading/courses/lesson-file.ts";
import { languages } from "../languages/index.ts";
import type { Coursework, Position } from "./coursework.ts";
import { withLauncher } from "./output.ts";

const say = phrases("lesson", { inLanguage: (name: string) => `In ${name}` });

const phaseHeading = new RegExp(`^(?:${locales.map((locale) => writingOf(locale).phase).join("|")}) (\\d+)`);

/** The current lesson as Markdown, fitted to the student's locale, language and launcher. */
export function lessonFor({ options }: Coursework, { current, number, language }: Position): string {
  const path = lessonFile(current, options.locale);
  if (!path) return `# ${render(current.title, options.locale)}\n`;
  const whole = forLanguage(new TextDecoder().decode(readCourseFile(current, path)), language);
  const isShared = options.course.phases.some((phase) => phase !== current && phase.folder === current.folder);
  // The languages' headings are markers, and so are written in English in every translation.
  const text = (isShared ? forPhase(whole, number) : whole).replace(/^### In (.+)$/gm, (heading, name) =>
    path.endsWith("README.md") ? heading : `### ${render(say.inLanguage(name), options.locale)}`,
  );
  return withLauncher(text, options.launcher);
}

/**
 * For a lesson that several phases share, with headings such as `## Phase 2: …`: drops the other phases' sections. After
 * the first phase the student has read the rest, so their new section comes first.
 */
export function forPhase(markdown: string, number: number): string {
  const sections: { phase?: number; text: string }[] = [{ text: "" }];
  for (const token of marked.lexer(markdown)) {
    if (token.type === "heading" && token.depth === 2)
      sections.push({ phase: Number(phaseHeading.exec(token.text)?.[1]) || undefined, text: "" });
    (sections.at(-1) as { text: string }).text += token.raw;
  }
  const [title, ...rest] = sections.filter(({ phase = number }) => phase === number);
  if (number > 1) rest.sort((left, right) => (right.phase ?? 0) - (left.phase ?? 0));
  return [title, ...rest].map((section) => section?.text.trimEnd()).join("\n\n");
}

/** Drops the parts under other languages' headings. A lesson with nothing for this language or its like stays whole. */
export function forLanguage(markdown: string, language: LanguageId): string {
  const tokens = marked.lexer(markdown);
  const taught = tokens.map(languageOf);
  const kept = [language, languages[language].closest].find((id) => id && taught.includes(id));
  let within: string | undefined;
  return tokens
    .filter((token, at) => {
      if (token.type === "heading") within = taught[at];
      return !kept || !within || within === kept;
    })
    .map(({ raw }) => raw)
    .join("");
}

function languageOf(token: Token): string | undefined {
  if (token.type !== "heading" || token.depth !== 3) return undefined;
  return Object.entries(languages).find(([, { name }]) => token.text === `In ${name}`)?.[0];
}
