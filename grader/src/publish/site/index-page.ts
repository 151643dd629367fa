import { Html, html } from "../../reports/html/html.ts";
import { baseStyle } from "../../reports/html/style.ts";

/** The page asks no other host for anything. The frame that runs programs takes this policy on, and needs the `unsafe` parts. */
const POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; base-uri 'none'; form-action 'none'";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#2d5fa8"/><path d="M10 13l6-6 6 6M10 19l6 6 6-6" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

export function indexPage(title: string): string {
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <title>${title}</title>
    <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
    <style>${new Html(baseStyle)}</style>
    <link rel="stylesheet" href="style.css">
    <script defer src="page.js"></script>
    </head>
    <body><div id="app"><noscript>This course needs JavaScript.</noscript></div></body>
    </html>
  `.markup;
}
