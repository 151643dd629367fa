import { marked } from "marked";
import { locales, writingOf } from "../../core/text/locales.ts";

const phaseHeading = new RegExp(`^(?:${locales.map((locale) => writingOf(locale).phase).join("|")}) (\\d+)`);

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

/** A comment such as `<!-- Worked example: loop -->` ends the lesson, and begins the example of the phase with that id. */
export function splitExamples(markdown: string): { lesson: string; examples: Map<string, string> } {
  const [lesson = "", ...rest] = markdown.split(/^<!-- Worked example: (\S+) -->\s*/m);
  const examples = new Map(rest.flatMap((id, at) => (at % 2 ? [] : [[id, rest[at + 1] ?? ""] as const])));
  return { lesson, examples };
}
