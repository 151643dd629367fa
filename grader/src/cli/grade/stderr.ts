import type { Progress } from "../../classroom/run.ts";
import { printableLine, spellOut } from "../../core/text/printable.ts";
import { disarmCommands } from "../../reports/ci-log.ts";

const isTerminal = process.stderr.isTTY === true && process.env.TERM !== "dumb";
const clearLine = isTerminal ? "\r\u001b[K" : "";

export function tell(sentence: string): void {
  process.stderr.write(`${clearLine}${disarmCommands(printableLine(sentence), spellOut)}\n`);
}

/** A bar in a terminal, and a line now and then in a log. */
export function progressBar(): (progress: Progress) => void {
  const started = Date.now();
  let shown = isTerminal ? 0 : started;
  return ({ done, total, cached }) => {
    if (done === total) {
      process.stderr.write(clearLine);
      if (cached > 0) tell(`${cached} of ${total} results came from the cache.`);
      return;
    }
    if (Date.now() - shown < (isTerminal ? 100 : 10_000)) return;
    shown = Date.now();
    const secondsLeft = Math.ceil((((shown - started) / (done - cached)) * (total - done)) / 1000);
    const count = `${done}/${total}${done - cached >= 5 ? `, about ${secondsLeft} s left` : ""}`;
    if (!isTerminal) return tell(`Graded ${count}`);
    const width = Math.max(0, Math.min(30, (process.stderr.columns || 80) - 36));
    const bar = "#".repeat(Math.floor((done / total) * width)).padEnd(width, "-");
    process.stderr.write(`${clearLine}[${bar}] ${count}`);
  };
}
