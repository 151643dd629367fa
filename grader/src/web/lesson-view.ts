import { render } from "../core/text/catalogue.ts";
import type { Locale } from "../core/text/locales.ts";
import { html } from "../reports/html/html.ts";
import { markdown } from "../reports/html/markdown.ts";
import { prose } from "../reports/html/prose.ts";
import { button, find, icon } from "./dom.ts";
import { say } from "./text.ts";

const playCommand = /^pnpm play((?: --\w+ [\w,/-]+)*)$/;

/** Draws a lesson, with a button for each game that it has the student play. */
export function showLesson(source: string, locale: Locale): void {
  const lesson = find("#lesson");
  lesson.innerHTML = markdown(source, locale).markup;
  lesson.scrollTop = 0;
  for (const code of lesson.querySelectorAll("code")) {
    const commands = (code.textContent ?? "").trim().split("\n");
    if (!commands.every((command) => playCommand.test(command))) continue;
    const buttons = commands.map((command) => {
      const args = playCommand.exec(command)?.[1]?.trim() ?? "";
      return button(
        "play",
        html`${icon("play")}${render(say.run, locale)}${args && html`<code dir="ltr">${args}</code>`}`,
        { value: args, look: "inline" },
      );
    });
    const block = code.closest("pre");
    (block ?? code).outerHTML = (block ? html`<p>${buttons}</p>` : html`${buttons}`).markup;
  }
  const command = [...lesson.querySelectorAll("code")].find(({ textContent }) => textContent?.startsWith("pnpm "));
  command
    ?.closest("#lesson > *")
    ?.insertAdjacentHTML("beforebegin", html`<p class="aside">${prose(say.commandsNote, locale)}</p>`.markup);
}
