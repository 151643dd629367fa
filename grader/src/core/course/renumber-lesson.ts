import { locales, writingOf } from "../text/locales.ts";

const phaseHeading = new RegExp(`^(##? (?:${locales.map((locale) => writingOf(locale).phase).join("|")}) )(\\d+)`);

/**
 * Gives headings such as `## Phase 3: …` their new numbers, and leaves out the sections of dropped phases.
 * `numbers` has each phase's new number, in the old order, or 0 for one that is dropped.
 */
export function renumberLesson(markdown: string, numbers: readonly number[]): string {
  let isCode = false;
  let isDropped = false;
  const lines = markdown.split("\n").flatMap((line) => {
    if (/^\s*(```|~~~)/.test(line)) isCode = !isCode;
    if (isCode || !/^##? /.test(line)) return isDropped ? [] : [line];
    const number = numbers[Number(phaseHeading.exec(line)?.[2]) - 1];
    isDropped = number === 0;
    return isDropped ? [] : [number ? line.replace(phaseHeading, (_, start) => start + number) : line];
  });
  return lines.join("\n");
}
