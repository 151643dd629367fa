import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { previousName, setNames } from "./names.ts";

const draftPrefix = ".hilo-draft-";
const abandonedMs = 3_600_000;

/**
 * Has `write` make a whole set in a draft folder, and only then moves it into `out`. The folder's other files stay.
 * Returns where the set that was there before is kept.
 */
export function replaceSet(out: string, write: (draft: string) => void | Promise<void>): Promise<string | undefined> {
  return withDraft(out, write, (draft) => swap(draft, out));
}

/** Brings a set up to date after a decision. Each file is replaced whole, so at no moment is one missing. */
export function refreshSet(out: string, write: (draft: string) => Promise<void>): Promise<void> {
  return withDraft(out, write, (draft) => {
    mkdirSync(join(out, "feedback"), { recursive: true });
    const pages = readdirSync(join(draft, "feedback")).map((name) => join("feedback", name));
    const others = setNames.filter((name) => name !== "feedback" && existsSync(join(draft, name)));
    for (const name of [...pages, ...others]) renameSync(join(draft, name), join(out, name));
  });
}

async function withDraft<Outcome>(
  out: string,
  write: (draft: string) => void | Promise<void>,
  finish: (draft: string) => Outcome,
): Promise<Outcome> {
  mkdirSync(out, { recursive: true });
  dropAbandonedDrafts(out);
  const draft = mkdtempSync(join(out, draftPrefix));
  try {
    await write(draft);
    return finish(draft);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Every old file leaves before a new one arrives, so two runs' files never lie side by side. */
function swap(draft: string, out: string): string | undefined {
  const old = setNames.filter((name) => existsSync(join(out, name))).reverse();
  const kept = old.length > 0 ? newKeepingPlace(out) : undefined;
  const move = (from: string, to: string) => (name: string) => ({ from: join(from, name), to: join(to, name) });
  const moves = [
    ...(kept ? old.map(move(out, kept)) : []),
    ...setNames.filter((name) => existsSync(join(draft, name))).map(move(draft, out)),
  ];
  const made: typeof moves = [];
  // While a listener is set, Ctrl-C waits for this synchronous stretch to end.
  const wait = (): void => {};
  process.on("SIGINT", wait).on("SIGTERM", wait);
  try {
    for (const step of moves) {
      renameSync(step.from, step.to);
      made.unshift(step);
    }
  } catch (error) {
    for (const { from, to } of made) renameSync(to, from);
    throw error;
  } finally {
    process.off("SIGINT", wait).off("SIGTERM", wait);
  }
  return kept;
}

function newKeepingPlace(out: string): string {
  const stamp = new Date().toISOString().replaceAll(":", "-");
  let place = join(out, previousName, stamp);
  while (existsSync(place)) place += "+";
  mkdirSync(place, { recursive: true });
  return place;
}

function dropAbandonedDrafts(out: string): void {
  for (const name of readdirSync(out).filter((one) => one.startsWith(draftPrefix))) {
    const changed = statSync(join(out, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > abandonedMs) rmSync(join(out, name), { recursive: true, force: true });
  }
}
