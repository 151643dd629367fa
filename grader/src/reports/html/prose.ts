import { type Locale, render, type Text } from "../../core/text/catalogue.ts";
import { writingOf } from "../../core/text/locales.ts";
import { type Content, type Html, html } from "./html.ts";

const quoted = /"[ !#-~]{0,200}"/.source;
const word = /(?:(?<![\p{L}\u0640])[-#]{1,2})?\w+/u.source;
const around = (inner: string): string => `\\((?:[ -'*-~]|${inner}){0,200}\\)`;
const brackets = around(around(around("(?!)")));
// A full stop before a space ends the Arabic sentence, so it joins nothing.
const joiner = /(?!\. )[-+*/%=<>!&|.,:' ]{1,4}/.source;
const index = /\[[ -Z\\^-~]{0,40}\]/.source;
// Among right-to-left words, `<` and `{` are drawn as their opposites, and the halves of `!=` change places.
const operator = /[-=!]?[<>][-<>=]{0,2}|[-+*/%=!&|]{2,3}|[{}[\]]+/.source;
const expression = `${word}(?: ?${brackets};?|${index}|${joiner}(?:${word}|${brackets})|\\+\\+|!)*`;
const latinRun = new RegExp(`(${quoted}|<?${expression}(?: ?[<>]+=?)?|${operator})`, "u");

/** A sentence in its own direction, with `code` set as code. */
export function prose(text: Text, locale: Locale): Html {
  const { rightToLeft } = writingOf(locale);
  const sentence = render(text, locale);
  const isRightToLeft = rightToLeft?.test(sentence);
  const pieces = sentence
    .split(/`([^`\n]+)`/)
    .map((piece, at) => (at % 2 ? html`<code dir="ltr">${piece}</code>` : isRightToLeft ? isolateLatin(piece) : piece));
  return rightToLeft && !isRightToLeft ? html`<span dir="ltr">${pieces}</span>` : html`${pieces}`;
}

/** What an instructor wrote, in whichever language, on a page in any. */
export function usersText(text: string): Html {
  return html`<bdi>${/\p{Script=Arabic}|\p{Script=Hebrew}/u.test(text) ? isolateLatin(text) : text}</bdi>`;
}

/** Inside Arabic, a browser would move the punctuation of `rand()` or "Too low!" to the wrong end. */
export function isolateLatin(text: string): Content {
  return text
    .split(latinRun)
    .map((piece, at) => (at % 2 && /\D/.test(piece) ? html`<bdi dir="ltr">${piece}</bdi>` : piece));
}
