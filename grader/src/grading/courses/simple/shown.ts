// A run as a person at a terminal would have seen it: the command, the files, what was typed, and what came of it.
import type { Session } from "../../../core/dialogue/types.ts";
import { isMap, type Value } from "../../../core/dialogue/values.ts";
import type { Turn } from "../../../core/result/types.ts";
import { commandLine } from "../../../core/text/command-line.ts";
import type { Call, Trial } from "./types.ts";
import { asWritten } from "./written.ts";

const mostLines = 12;
const longestLine = 400;

export function shownTurns(trial: Trial, session: Session): Turn[] {
  const [first = { output: "" }, ...rest] = [...typedAtOnce(trial.input), ...session.turns];
  const turns = [{ ...first, output: commandOf(trial) + first.output }, ...rest];
  const closing = closingOf(trial, session);
  const last = turns.pop() as Turn;
  return [...turns, { ...last, output: closing ? ended(last.output) + closing : last.output }];
}

/** What goes before the program's own output in a replay. */
export function openingOf(trial: Trial): string {
  const typed = trial.input === undefined ? "" : `${ended(trial.input)}^D\n`;
  return commandOf(trial) + typed;
}

export function closingOf({ setup, call }: Partial<Trial>, { call: outcome, files = {}, ending }: Session): string {
  const gave = outcome?.kind === "returned" ? outcome.gave : undefined;
  const isVoid = call && setup?.functions[call.function]?.returns === "void";
  return [
    gave && gave.value !== null && !isVoid ? `=> ${cut(showValue(gave.value))}\n` : "",
    setup?.exitCode !== undefined && ending.kind === "finished" ? `$ echo $?\n${ending.code & 255}\n` : "",
    ...Object.entries(files).map(([path, bytes]) => listing(path, bytes)),
  ].join("");
}

export const showCall = (call: Call): string => cut(`${call.function}(${call.with.map(showValue).join(", ")})`);

export function showValue(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(showValue).join(", ")}]`;
  if (!isMap(value)) return JSON.stringify(value);
  if (typeof value.$ === "string") return value.$;
  const entries = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${showValue(each)}`);
  return `{${entries.join(", ")}}`;
}

function commandOf({ setup: { args, files = [] }, call }: Trial): string {
  const command = call
    ? `> ${showCall(call)}\n`
    : args || files.length > 0
      ? `$ ${commandLine(["program", ...(args ?? [])])}\n`
      : "";
  return files.map(({ path, bytes }) => listing(path, bytes)).join("") + command;
}

function typedAtOnce(input: string | undefined): Turn[] {
  if (!input) return [];
  const lines = input.replace(/\n$/, "").split("\n");
  const typed = lines.slice(0, mostLines).map((line) => ({ output: "", input: cut(line) }));
  return [...typed, { output: lines.length > mostLines ? "[…]\n" : "", input: null }];
}

function listing(path: string, bytes: Uint8Array): string {
  const text = asWritten(bytes);
  if (typeof text !== "string") return `$ wc -c < ${commandLine([path])}\n${bytes.length}\n`;
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const shown = [...lines.slice(0, mostLines).map(cut), ...(lines.length > mostLines ? ["[…]"] : [])];
  return [`$ cat ${commandLine([path])}`, ...shown, ""].join("\n");
}

export const cut = (line: string): string => (line.length > longestLine ? `${line.slice(0, longestLine)}[…]` : line);
const ended = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
