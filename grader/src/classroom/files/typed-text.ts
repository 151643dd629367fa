import type { SubmittedFile } from "../../core/program/submission.ts";
import { sourcesIn } from "../../grading/submission/sources.ts";

const line = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** The page of text that a student typed into the LMS, as their program. Nothing, if they also uploaded one. */
export async function typedProgram(files: readonly SubmittedFile[], page: string): Promise<SubmittedFile | undefined> {
  const typed = files.find(({ path }) => path === page);
  if (!typed || sourcesIn(files.filter((file) => file !== typed)).some(({ language }) => language)) return undefined;
  const { convert } = await import("html-to-text");
  const text = convert(new TextDecoder().decode(typed.bytes), {
    wordwrap: false,
    // Editors keep indentation as no-break spaces, or as tabs in a span that is styled to show them.
    whitespaceCharacters: " \r\n\f\u200b",
    limits: { maxDepth: 200 },
    selectors: [
      ...["p", "div", "pre"].map((selector) => ({ selector, options: line })),
      // Canvas heads the page with the assignment's name and the student's.
      ...["h1", "img"].map((selector) => ({ selector, format: "skip" })),
      { selector: "a", options: { ignoreHref: true } },
    ],
  });
  // With no extension of a language's, the file is known by its code.
  return text.trim() ? { path: "typed.txt", bytes: Buffer.from(`${text.replaceAll("\u00a0", " ")}\n`) } : undefined;
}
