import stripAnsi from "strip-ansi";

// Control characters move the cursor and direction overrides reorder a line, so either can disguise a report.
const unsafeCharacters = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes a user's text safe to show: colours go, and other control characters are spelled out. Keeps lines and tabs. */
export function printable(text: string): string {
  return stripAnsi(text).replaceAll("\r\n", "\n").replace(unsafeCharacters, spellOut);
}

/** The same, for a name that must stay on one line. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, spellOut);
}

export function spellOut(character: string): string {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}
