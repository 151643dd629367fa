import { printable } from "../../core/text/printable.ts";

/** Markup that is safe to put in a page as it is. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Every page is built with this tag. Whatever is not already `Html` is escaped, for text or a quoted attribute. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(partsOf(template).reduce((markup, part, at) => markup + markupOf(values[at - 1]) + part));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === "number") return String(content);
  if (typeof content === "string") return printable(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return content ? content.map(markupOf).join("") : "";
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** The source's indentation would be a fifth of a large class's report. */
function partsOf(template: TemplateStringsArray): string[] {
  const parts = unindented.get(template) ?? template.map((part) => part.replace(/\n\s+/g, "\n"));
  unindented.set(template, parts);
  return parts;
}
