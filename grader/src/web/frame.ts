// Which parts of the page are in view, and what it tells the student outside them.
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { html } from "../reports/html/html.ts";
import { prose } from "../reports/html/prose.ts";
import { button, find, show } from "./dom.ts";
import { say } from "./text.ts";

function press(action: string, value: string): void {
  for (const tab of document.querySelectorAll<HTMLElement>(`[data-action="${action}"]`))
    tab.setAttribute("aria-pressed", String(tab.dataset.value === value));
}

/** A narrow screen has room for only one of the two. */
export function showView(view: string): void {
  document.body.dataset.view = view;
  press("view", view);
}

export function showPanel(panel: string): void {
  for (const id of ["feedback", "console"]) find(`#${id}`).hidden = id !== panel;
  press("panel", panel);
}

/** For a screen reader. */
export function announce(text: string): void {
  show(find("#announcer"), text);
}

export function warn(text: Text | undefined, locale: Locale): void {
  find("#alert").hidden = !text;
  show(
    find("#alert"),
    text && html`<span>${prose(text, locale)}</span>${button("dismiss", render(say.close, locale), { look: "quiet" })}`,
  );
}
