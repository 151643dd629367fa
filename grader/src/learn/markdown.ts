import { type MarkedToken, marked, type Token, type Tokens } from "marked";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { render } from "../core/text/catalogue.ts";
import { printable } from "../core/text/printable.ts";
import { readSampleGame, SAMPLE_GAME } from "../core/text/sample-game.ts";
import { type Look, paint } from "../reports/terminal/look.ts";
import { words } from "../reports/words.ts";

/** Lays Markdown out for a terminal. Code is indented and never folded. */
export function renderMarkdown(markdown: string, look: Look): string {
  return blocks(marked.lexer(printable(markdown)), look).join("\n\n");
}

function blocks(tokens: readonly Token[], look: Look): string[] {
  return tokens.map((token) => block(token as MarkedToken, look)).filter((text) => text !== "");
}

function block(token: MarkedToken, look: Look): string {
  switch (token.type) {
    case "heading": {
      const title = wrap(inline(token.tokens, look), look.width);
      const rule = (token.depth === 1 ? "=" : "-").repeat(Math.min(stringWidth(title), look.width));
      return paint(title, "strong", look) + (token.depth < 3 ? `\n${paint(rule, "faint", look)}` : "");
    }
    case "code":
      if (token.lang === SAMPLE_GAME) return sampleGame(token.text, look);
      return token.text.replace(/^.+$/gm, (line) => `    ${paint(line, "typed", look)}`);
    case "list":
      return token.items
        .map((item, at) => listItem(item, token.ordered ? `${+token.start + at}. ` : "- ", look))
        .join("\n");
    case "blockquote":
      return blocks(token.tokens, { ...look, width: look.width - 2 })
        .join("\n\n")
        .replace(/^/gm, "| ");
    case "table":
      return table(token, look);
    case "paragraph":
    case "text":
      return wrap(inline(token.tokens ?? [token], look), look.width);
    case "hr":
      return "-".repeat(look.width);
    default:
      return "";
  }
}

function sampleGame(text: string, look: Look): string {
  const note = `   <- ${render(words.typedByPlayer, look.locale)}`;
  return readSampleGame(text)
    .map(({ printed, typed }) =>
      typed === undefined ? printed : printed + paint(`[[${typed}]]`, "typed", look) + paint(note, "faint", look),
    )
    .join("\n")
    .replace(/^(?=.)/gm, "    ");
}

function listItem(item: Tokens.ListItem, mark: string, look: Look): string {
  const text = blocks(item.tokens, { ...look, width: look.width - mark.length }).join(item.loose ? "\n\n" : "\n");
  return mark + text.replace(/\n(?=.)/g, `\n${" ".repeat(mark.length)}`);
}

/** The widest column gives way until the table fits, and its cells fold. */
function table({ header, rows }: Tokens.Table, look: Look): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => inline(cell.tokens, look)));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ""))));
  while (widths.reduce((sum, width) => sum + width + 2, 0) > look.width && Math.max(...widths) > 10) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const lines = cells.flatMap((row) => {
    const folded = widths.map((width, column) => wrap(row[column] ?? "", width).split("\n"));
    return Array.from({ length: Math.max(...folded.map(({ length }) => length)) }, (_, line) =>
      widths
        .map((width, column) => `  ${pad(folded[column]?.[line] ?? "", width)}`)
        .join("")
        .trimEnd(),
    );
  });
  return lines.join("\n");
}

/** A noncharacter. It stands for the spaces of a short piece of code, which a student copies and so should see whole. */
const GLUE = "\ufdd0";

const wrap = (text: string, width: number): string => wrapAnsi(text, Math.max(width, 10)).replaceAll(GLUE, " ");

const pad = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - stringWidth(text)));

function inline(tokens: readonly Token[], look: Look): string {
  return tokens.map((token) => span(token as MarkedToken, look)).join("");
}

function span(token: MarkedToken, look: Look): string {
  switch (token.type) {
    case "codespan": {
      const code = token.text.length <= look.width / 2 ? token.text.replaceAll(" ", GLUE) : token.text;
      return look.colour ? paint(code, "typed", look) : `\`${code}\``;
    }
    case "strong":
    case "em":
      return paint(inline(token.tokens, look), "strong", look);
    case "link":
      return (
        inline(token.tokens, look) +
        (token.text !== token.href && /^https?:/.test(token.href) ? ` (${token.href})` : "")
      );
    case "br":
      return "\n";
    case "escape":
    case "image":
      return token.text;
    default:
      return token.raw.replace(/\s*\n\s*/g, " ");
  }
}
