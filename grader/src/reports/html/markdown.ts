import { Marked, type Tokens } from "marked";
import { type Locale, render } from "../../core/text/catalogue.ts";
import { writingOf } from "../../core/text/locales.ts";
import { readSampleGame, SAMPLE_GAME } from "../../core/text/sample-game.ts";
import { words } from "../words.ts";
import { type Content, Html, html } from "./html.ts";
import { codeLine } from "./listing.ts";
import { isolateLatin } from "./prose.ts";

/** A course can come from anywhere, so its raw HTML is shown as text, and only links to the web are kept. */
export function markdown(source: string, locale: Locale): Html {
  const marked = new Marked({
    renderer: {
      html: ({ text }) => (/^<!--[\s\S]*-->\s*$/.test(text) ? "" : html`${text}`.markup),
      image: ({ text }) => html`${text}`.markup,
      code({ text, lang }) {
        const content =
          lang === SAMPLE_GAME
            ? sampleGame(text, locale)
            : html`<code>${text.split("\n").map((line, at) => [at > 0 && "\n", codeLine(line)])}</code>`;
        return html`<pre class="screen" dir="ltr" tabindex="0">${content}</pre>`.markup;
      },
      codespan: ({ text }) => html`<code dir="ltr">${codeLine(text)}</code>`.markup,
      text(token: Tokens.Text | Tokens.Escape) {
        if ("tokens" in token && token.tokens) return false;
        // Entities are left for the browser to read.
        // A line break in the source would part two English words, which then change places in Arabic.
        const pieces = token.text
          .replaceAll("\n", " ")
          .split(/(&#?\w+;)/)
          .map((piece, at) => {
            if (at % 2) return new Html(piece);
            return writingOf(locale).rightToLeft?.test(token.text) ? isolateLatin(piece) : piece;
          });
        return html`${pieces}`.markup;
      },
      link({ href, tokens }) {
        const label = new Html(this.parser.parseInline(tokens));
        return (/^https?:\/\//i.test(href) ? html`<a href="${href}" rel="noreferrer">${label}</a>` : label).markup;
      },
    },
  });
  return new Html(marked.parse(source, { async: false }));
}

function sampleGame(text: string, locale: Locale): Content {
  const note = html`   <span class="faint">← <bdi>${render(words.typedByPlayer, locale)}</bdi></span>`;
  const rows = readSampleGame(text).map(({ printed, typed }) =>
    typed === undefined ? `${printed}\n` : html`${printed}<kbd>${typed}</kbd>${note}\n`,
  );
  return html`<samp>${rows}</samp>`;
}
