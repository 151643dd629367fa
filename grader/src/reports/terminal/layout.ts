import { eastAsianWidth } from "get-east-asian-width";
import { render, type Text } from "../../core/text/catalogue.ts";
import { printable, spellOut } from "../../core/text/printable.ts";
import { disarmCommands } from "../ci-log.ts";
import { type Look, paint, type Tone } from "./look.ts";

/** Joins paragraphs with an empty line between them. Every report leaves through here. */
export function page(paragraphs: readonly (readonly string[])[]): string {
  const text = paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.join("\n")}\n`);
  return disarmCommands(text.join("\n"), spellOut);
}

/** Sentences, wrapped between words. Later lines start under the end of `lead`. */
export function prose(text: string, look: Look, { lead = "", tone }: { lead?: string; tone?: Tone } = {}): string[] {
  const indent = " ".repeat(columns(lead));
  return printable(text)
    .split("\n")
    .flatMap((line) => wrap(expandTabs(line), look.width - indent.length))
    .map((line, index) => `${index === 0 ? lead : indent}${paint(line, tone, look)}`.trimEnd());
}

/** A heading and its items, or nothing when there are none. */
export function list(heading: Text, items: readonly string[], look: Look, tone: Tone = "strong"): string[] {
  if (items.length === 0) return [];
  const lines = items.flatMap((item) => prose(item, look, { lead: "  - " }));
  return [...prose(render(heading, look.locale), look, { tone }), ...lines];
}

/** Cuts a line into pieces that fit, and loses no character. */
export function fold(line: string, width: number): string[] {
  const pieces: string[] = [];
  let piece = "";
  let used = 0;
  for (const character of line) {
    const size = columns(character);
    if (size > 0 && used + size > width && piece) {
      pieces.push(piece);
      piece = "";
      used = 0;
    }
    piece += character;
    used += size;
  }
  return [...pieces, piece];
}

/** The cells that a terminal gives to printable text. string-width would add an Intl.Segmenter to every start. */
export function columns(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const visible = [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")];
  return visible.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

/** A table's cell. The mark after right-to-left text keeps a terminal from drawing the next cells backwards. */
export function cell(text: string, width: number): string {
  const mark = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? "\u200e" : "";
  return `${text}${mark}${" ".repeat(Math.max(0, width - columns(text)))}`;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, columns(text)), 0);
}

export function expandTabs(line: string): string {
  return line.replace(/([^\t]*)(\t|$)/g, (_, text: string, tab: string) =>
    tab ? text + " ".repeat(8 - (columns(text) % 8)) : text,
  );
}

export function wrap(line: string, width: number): string[] {
  const lines: string[] = [];
  let current: string | undefined;
  for (const word of line.split(" ")) {
    if (current !== undefined && columns(`${current} ${word}`) <= width) {
      current += ` ${word}`;
      continue;
    }
    if (current !== undefined) lines.push(current);
    for (const piece of fold(word, width)) lines.push(piece);
    current = lines.pop();
  }
  return [...lines, current ?? ""];
}
