import { type Content, type Html, html } from "../reports/html/html.ts";

export const find = <Found extends HTMLElement = HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

const shown = new WeakMap<Element, string>();

/** Replaces what is in an element. Whoever was on one of its buttons stays on that button, or else near it. */
export function show(element: HTMLElement, content: Content): void {
  const { markup } = html`${content}`;
  if (shown.get(element) === markup) return;
  shown.set(element, markup);
  const focused = element.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
  element.innerHTML = markup;
  if (!focused || focused === element) return;
  const { action, value } = focused.dataset;
  const same = [...element.querySelectorAll<HTMLElement>("[data-action]")].find(
    ({ dataset }) => dataset.action === action && dataset.value === value,
  );
  (same ?? element).focus({ preventScroll: true });
}

const iconPaths = {
  play: "M7 4.5v15l12-7.5z",
  stop: "M6 6h12v12H6z",
  open: "M3 7v11a1 1 0 0 0 1 1h16a1 1 0 0 0 1-1V9a1 1 0 0 0-1-1h-8l-2-3H4a1 1 0 0 0-1 1z",
  versions: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.5 10.9c.7.6 1 1.3 1 2.1h5c0-.8.3-1.5 1-2.1A6 6 0 0 0 12 3z",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  step: "M6 5v14l9-7zM18 5v14",
  logo: "M7 10l5-5 5 5M7 14l5 5 5-5",
};

export const icon = (name: keyof typeof iconPaths): Html =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${iconPaths[name]}"/></svg>`;

/** `main.ts` hands a click on it to the action of that name. */
export function button(
  action: string,
  label: Content,
  { value = "", look = "" }: { value?: string | number; look?: string } = {},
): Html {
  return html`<button type="button" class="${look}" data-action="${action}" data-value="${value}">${label}</button>`;
}
