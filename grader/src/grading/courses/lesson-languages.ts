import { marked, type Token } from "marked";
import type { LanguageId } from "../../core/result/types.ts";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { phrases } from "../../core/text/phrases.ts";
import { languageIds, languages } from "../../languages/index.ts";

// Markers are written in English in every translation.
const everyLanguage = "In every language";
const namesMarker = /^<!-- Names in (.+?): (.+) -->\s*/gm;

const say = phrases("lesson", { inLanguage: (name: string) => `In ${name}` });

/**
 * Keeps the parts for everyone and those under a heading such as `### In C and C++` that names this language. A lesson
 * with no part for it gives those of its like, or else all, and only then do the headings stay.
 */
export function forLanguage(markdown: string, language: LanguageId, locale: Locale = "en"): string {
  const tokens = marked.lexer(markdown);
  const named = tokens.map((token) => (isMarker(token) ? languagesIn(token.text) : undefined));
  const taught = named.flatMap((ids, at) => (isMarker(tokens[at], everyLanguage) ? [] : (ids ?? [])));
  const kept = [language, languages[language].closest].find((id) => id && taught.includes(id));
  let within: readonly LanguageId[] | undefined;
  const parts = tokens.map((token, at) => {
    if (token.type === "heading") within = named[at];
    if (kept && within && !within.includes(kept)) return "";
    if (!named[at] || !isMarker(token)) return token.raw;
    if (kept === language || token.text === everyLanguage) return "";
    return token.raw.replace(/In (.+)/, (_, names) => render(say.inLanguage(names), locale));
  });
  return parts.join("");
}

/** Joins a hint's lines for everyone with those such as `In C and C++: …` that name this language. */
export function hintForLanguage(hint: string, language: LanguageId): string {
  return hint.replace(/\n(In [^:\n]+): (.*)/g, (line, marker: string, text: string) => {
    const ids = languagesIn(marker);
    if (!ids) return line;
    return ids.includes(language) ? ` ${text}` : "";
  });
}

/** Spells names in `text` as the lesson's comments such as `<!-- Names in Python: askAge=ask_age -->` say. */
export function withNames(text: string, lesson: string, language: LanguageId): string {
  const spellings = new Map(
    [...lesson.matchAll(namesMarker)]
      .filter(([, names]) => languagesIn(`In ${names}`)?.includes(language))
      .flatMap(([, , pairs = ""]) => pairs.split(",").map((pair) => pair.trim().split("=") as [string, string])),
  );
  return text.replace(namesMarker, "").replace(/[\p{Script=Latin}\w]+/gu, (word) => spellings.get(word) ?? word);
}

function isMarker(token: Token | undefined, text?: string): token is Token & { text: string } {
  return token?.type === "heading" && token.depth === 3 && (text === undefined || token.text === text);
}

/** Undefined for ordinary words, such as "In short". */
function languagesIn(marker: string): readonly LanguageId[] | undefined {
  if (marker === everyLanguage) return languageIds;
  const names = /^In (.+)/.exec(marker)?.[1]?.split(/,? and |, /) ?? [];
  const ids = languageIds.filter((id) => names.includes(languages[id].name));
  return ids.length > 0 ? ids : undefined;
}
