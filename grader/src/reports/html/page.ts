import { createHash } from "node:crypto";
import type { Locale } from "../../core/text/catalogue.ts";
import { writingOf } from "../../core/text/locales.ts";
import { type Content, Html, html } from "./html.ts";
import { baseStyle } from "./style.ts";

export interface Page {
  locale: Locale;
  title: string;
  body: Content;
  /** Ours, never a user's. */
  style?: string;
  script?: string;
  /** The script may ask the server that the page came from. */
  connects?: boolean;
}

/** A whole document. Its policy lets it load nothing, and run only its own script. */
export function page({ locale, title, body, style = "", script, connects }: Page): string {
  const css = baseStyle + style;
  const scripts = script ? `; script-src ${hashOf(script)}${connects ? "; connect-src 'self'" : ""}` : "";
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashOf(css)}${scripts}`;
  return html`<!doctype html>
    <html lang="${locale}" dir="${writingOf(locale).rightToLeft ? "rtl" : "ltr"}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Html(policy)}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      <style>${new Html(css)}</style>
    </head>
    <body>
      ${body}
      ${script && html`<script>${new Html(script)}</script>`}
    </body>
    </html>\n`.markup;
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
