import { levelKeys, lineOf, slot, slotsOf, type Values } from "../lines.ts";
import type { Rules } from "../types.ts";
import { literally } from "./passages.ts";
import { replyKey, sampleGuesses } from "./sample-guesses.ts";

/** A line of a sample game. One that is not the course's own has no key, and is kept as it is. */
export interface GameLine {
  key?: string;
  values: Values;
  printed: string;
  typed?: string;
  /** The line as its file has it, for as long as nothing in it changes. */
  written?: string;
}

const wrongReplies = ["low", "high", "close"];
const menuKeys = ["menu", ...levelKeys, "choice"];

/** Tells which of the course's lines this is. Without `typed`, what follows a prompt is taken to be typed. */
export function readGameLine(usual: Rules, written: string, printed = written, typed?: string): GameLine {
  for (const [key, line] of Object.entries(usual.wording)) {
    const parts = line.split(slot).map((part, at) => (at % 2 ? `(?<${part}>\\d+)` : literally(part)));
    const answer = typed === undefined && line.endsWith(" ") ? "(?<answer>.+)" : "";
    const match = new RegExp(`^${parts.join("")}${answer}$`).exec(printed);
    if (!match) continue;
    const values = Object.fromEntries(slotsOf(line).map((name) => [name, Number(match.groups?.[name])]));
    return { key, values, printed: lineOf(usual, key, values), typed: typed ?? match.groups?.answer, written };
  }
  return { values: {}, printed, typed, written };
}

/** The same game under other rules, or undefined if they have no such game. */
export function replayGame(usual: Rules, rules: Rules, lines: readonly GameLine[]): GameLine[] | undefined {
  // Where the player chooses the bounds, the numbers are theirs.
  if (lines.some(({ key }) => key === "lowest")) {
    const warning = rules.without.includes("warning") ? lines.findIndex(({ key }) => key === "outside") : -1;
    const kept = warning < 0 ? lines : lines.toSpliced(warning - 1, 2);
    return kept.map((line) => restated(rules, line, line.values));
  }
  const starts = lines.flatMap((line, at) => (isGuess(line) ? [at] : []));
  const guesses = starts.map((at) => Number(lines[at]?.typed));
  const isLost = guesses.length === usual.attempts && guesses.at(-1) !== usual.secret;
  if (!rules.attempts && (isLost || lines.some(({ key }) => key === "loss"))) return undefined;
  if (!rules.replay && starts.length === 0 && lines.some(({ key }) => key === "again")) return undefined;
  const turns = sampleGuesses(usual, rules, guesses).flatMap(({ guess, like }, at) =>
    lines.slice(starts[like], starts[like + 1]).map((line, place) => {
      const key = wrongReplies.includes(line.key ?? "") ? replyKey(rules, guess) : line.key;
      const values = { ...numbersOf(usual, rules, line), left: (rules.attempts ?? 0) - at - 1 };
      return restated(rules, line, values, key, place === 0 ? `${guess}` : line.typed);
    }),
  );
  const opening = lines.slice(0, starts[0]).map((line) => restated(rules, line, numbersOf(usual, rules, line)));
  return [...opening, ...turns].filter(({ key }) => hasLine(rules, key ?? ""));
}

const isGuess = ({ key, typed }: GameLine): boolean => (key ?? "prompt") === "prompt" && /^\d+$/.test(typed ?? "");

function numbersOf(usual: Rules, rules: Rules, { values }: GameLine): Values {
  const used = (count: number): number =>
    count === usual.attempts ? (rules.attempts ?? count) : Math.min(count, rules.attempts ?? count);
  // The lesson's formula takes ten points from a hundred for each attempt, and gives a loss none.
  const score = values.score ? 100 - 10 * used((100 - Number(values.score)) / 10) : values.score;
  return { attempts: used(Number(values.attempts)), score };
}

function restated(rules: Rules, line: GameLine, values: Values, key = line.key, typed = line.typed): GameLine {
  const printed = key ? lineOf(rules, key, values) : line.printed;
  const isSame = printed === line.printed && typed === line.typed;
  return { key, values, printed, typed, written: isSame ? line.written : undefined };
}

function hasLine({ levels, attempts, score, replay }: Rules, key: string): boolean {
  if (menuKeys.includes(key)) return levels !== undefined;
  if (key === "remaining") return attempts !== undefined;
  if (key === "again" || key === "goodbye") return replay;
  return key !== "score" || score;
}
