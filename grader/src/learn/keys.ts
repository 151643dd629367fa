import type { Key } from "node:readline";
import { render } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { columns } from "../reports/terminal/layout.ts";
import { type Look, paint } from "../reports/terminal/look.ts";

export type Action = keyof typeof letters | "up" | "down" | "pageUp" | "pageDown" | "top" | "bottom";

/** The second is what the same key types while the keyboard is set to Arabic. */
const letters = {
  hint: "hا",
  lesson: "lم",
  play: "pح",
  step: "sس",
  next: "nى",
  rerun: "rق",
  page: "wص",
  quit: "qض",
  undo: "uع",
  compare: "cؤ",
};

const scrolling: Record<string, Action> = {
  up: "up",
  down: "down",
  left: "up",
  right: "down",
  return: "down",
  pageup: "pageUp",
  pagedown: "pageDown",
  space: "pageDown",
  home: "top",
  end: "bottom",
};

const say = phrases("keys", {
  hint: "hint",
  lesson: "lesson",
  feedback: "feedback",
  play: "play",
  step: "step",
  next: "next",
  rerun: "rerun",
  page: "web page",
  quit: "quit",
});

export function actionOf({ name = "", sequence = "", ctrl }: Key): Action | undefined {
  if (ctrl) return name === "c" || name === "d" ? "quit" : undefined;
  const typed =
    sequence.length === 1 && typedActions.find((action) => letters[action].includes(sequence.toLowerCase()));
  return typed || scrolling[name];
}

/** Lines that name every key. While the lesson is showing, its key leads back to the feedback. */
export function keyHelp(isOnLesson: boolean, look: Look): string[] {
  const lines: string[] = [];
  let used = look.width;
  for (const action of shownActions) {
    const label = render(say[action === "lesson" && isOnLesson ? "feedback" : action], look.locale);
    const item = `${paint(letters[action].charAt(0), "typed", look)}:${label}`;
    const size = columns(label) + 2;
    const fits = used + 2 + size <= look.width;
    lines.push(fits ? `${lines.pop()}  ${item}` : item);
    used = fits ? used + 2 + size : size;
  }
  return lines;
}

const typedActions = Object.keys(letters) as (keyof typeof letters)[];
/** The feedback offers to undo and to compare, when it can. */
const shownActions = typedActions.filter((action) => action !== "undo" && action !== "compare");
