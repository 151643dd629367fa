import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked, type Token } from "marked";
import { languages } from "../languages/index.ts";
import type { LanguageId } from "../result/types.ts";
import { render } from "../text/catalogue.ts";
import type { Desk, Position } from "./desk.ts";
import { withLauncher } from "./output.ts";

const closestLanguage: Partial<Record<LanguageId, LanguageId>> = { js: "ts", ts: "js", cpp: "c", c: "cpp" };

/** The current lesson as Markdown, fitted to the student's locale, language and launcher. */
export function lessonFor({ options }: Desk, { current, language }: Position): string {
  const path = [`README.${options.locale}.md`, "README.md"].map((name) => join(current.folder, name)).find(existsSync);
  if (!path) return `# ${render(current.title, options.locale)}\n`;
  return withLauncher(forLanguage(new TextDecoder().decode(readFileSync(path)), language), options.launcher);
}

/** Drops the parts under other languages' headings. A lesson with nothing for this language or its like stays whole. */
export function forLanguage(markdown: string, language: LanguageId): string {
  const tokens = marked.lexer(markdown);
  const taught = tokens.map(languageOf);
  const kept = [language, closestLanguage[language]].find((id) => id && taught.includes(id));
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
