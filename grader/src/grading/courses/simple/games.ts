import { basename, join } from "node:path";
import * as z from "zod";
import { suggest } from "../../../core/text/nearest.ts";
import { formatTranscript } from "../../../core/transcript/format.ts";
import { parseTranscript } from "../../../core/transcript/parse.ts";
import { describePlace, FileError } from "../../config/file-error.ts";
import { readTextFile } from "../../config/text-file.ts";
import { endOfInput, textFilesIn } from "./input-lists.ts";
import { callShape } from "./manifest.ts";
import { formatRolls, parseRolls } from "./rolls.ts";
import type { Game, SavedGame } from "./types.ts";

/** The header's lines whose values are JSON, each with an example. */
const jsonLines = {
  input: [z.string(), String.raw`"1 2\n"`],
  call: [callShape, '{"function": "mean", "with": [[1, 2]]}'],
  returns: [z.json(), "1.5"],
  leaves: [z.array(z.json()), "[[1, 2]]"],
  raises: [z.strictObject({ name: z.string(), language: z.string() }), '{"name": "ValueError", "language": "py"}'],
  writes: [
    z.record(z.string(), z.union([z.string(), z.strictObject({ hex: z.hex() }), z.null()])),
    String.raw`{"out.txt": "3\n"}`,
  ],
} as const;
const jsonNames = Object.keys(jsonLines) as (keyof typeof jsonLines)[];
const headerNames = ["version", "draws", "narrow", "ending", ...jsonNames];

export const gameFiles = (folder: string): string[] => textFilesIn(join(folder, "transcripts"));

/** Whether `author record` or `author import` made it. One with no number is the author's own. */
export const isRecorded = ({ name }: Pick<SavedGame, "name">): boolean => /^[^.]+\.\d+$/.test(name);

export function readGame(file: string): SavedGame {
  const name = basename(file).slice(0, -".txt".length);
  return { ...parseGame(readTextFile(file), file), file, name, list: name.split(".")[0] ?? name };
}

export function parseGame(text: string, file: string): Game {
  const { header, turns } = parseTranscript(text, describePlace({ file }));
  const refuse = (name: string, message: string): never => {
    throw new FileError({ file, line: header[name]?.line }, message);
  };
  const unknown = Object.keys(header).find((name) => !headerNames.includes(name));
  if (unknown) refuse(unknown, `A transcript has no line "${unknown}". ${suggest(unknown, headerNames)}`);
  const ending = header.ending?.value.toLowerCase() ?? "finished";
  if (!["finished", "waiting"].includes(ending)) refuse("ending", 'The ending should be "finished" or "waiting".');
  if (header.input && turns.length > 1)
    refuse("input", "A batch has no typed lines. Take out this line, or the [[ ]].");
  const rollsIn = (name: string) =>
    parseRolls(header[name]?.value ?? "", (word) =>
      refuse(name, `"${word}" is not a draw. Write 3/6 for the third of six outcomes, with spaces between draws.`),
    );
  const values = jsonNames.flatMap((name) => {
    const [shape, example] = jsonLines[name];
    try {
      return header[name] ? [[name, shape.parse(JSON.parse(header[name].value))]] : [];
    } catch {
      return refuse(name, `Write this value as JSON on one line, such as ${example}.`);
    }
  });
  return {
    rolls: rollsIn("draws"),
    ...(header.narrow && { narrow: rollsIn("narrow") }),
    turns: turns.map((turn) => (turn.input === endOfInput ? { ...turn, input: null } : turn)),
    waits: ending === "waiting",
    ...Object.fromEntries(values),
  };
}

export function formatGame(game: Game): string {
  const { rolls, narrow, turns, waits } = game;
  const header = {
    ...(rolls.length > 0 && { draws: formatRolls(rolls) }),
    ...(narrow && { narrow: formatRolls(narrow) }),
    ...(waits && { ending: "waiting" }),
    ...Object.fromEntries(jsonNames.flatMap((name) => (game[name] === undefined ? [] : [[name, oneLine(game[name])]]))),
  };
  return formatTranscript(
    header,
    turns.map((turn) => (turn.input === null ? { ...turn, input: endOfInput } : turn)),
  );
}

/** JSON leaves these three as they are, but they would end the line or look like a wrong encoding. */
const oneLine = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u2028\u2029\ufffd]/g, (each) => `\\u${each.charCodeAt(0).toString(16)}`);
