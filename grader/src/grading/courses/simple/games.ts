import { basename, join } from "node:path";
import type { Turn } from "../../../core/result/types.ts";
import { suggest } from "../../../core/text/nearest.ts";
import { formatTranscript } from "../../../core/transcript/format.ts";
import { parseTranscript } from "../../../core/transcript/parse.ts";
import { describePlace, FileError } from "../../config/file-error.ts";
import { readTextFile } from "../../config/text-file.ts";
import { endOfInput, textFilesIn } from "./input-lists.ts";
import { formatRolls, parseRolls, type Roll } from "./rolls.ts";

/** One run of the reference, as a transcript holds it. */
export interface Game {
  rolls: readonly Roll[];
  turns: readonly Turn[];
  /** Whether the program is still asking for input at the end. */
  waits: boolean;
}

export interface SavedGame extends Game {
  file: string;
  /** `three-rounds.2`, whose `list` is `three-rounds`. */
  name: string;
  list: string;
}

const headerNames = ["version", "draws", "ending"];

export const gameFiles = (folder: string): string[] => textFilesIn(join(folder, "transcripts"));

export const inputsOf = ({ turns }: Game): (string | null)[] =>
  turns.flatMap(({ input }) => (input === undefined ? [] : [input]));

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
  if (turns.every(({ output }) => output.trim() === "")) {
    refuse("version", "This game shows no output, so it would test nothing. Put the program's output below the ---.");
  }
  const rolls = parseRolls(header.draws?.value ?? "", (word) =>
    refuse("draws", `"${word}" is not a draw. Write 3/6 for the third of six outcomes, with spaces between draws.`),
  );
  const played = turns.map((turn) => (turn.input === endOfInput ? { ...turn, input: null } : turn));
  return { rolls, turns: played, waits: ending === "waiting" };
}

export function formatGame({ rolls, turns, waits }: Game): string {
  const header = { ...(rolls.length > 0 && { draws: formatRolls(rolls) }), ...(waits && { ending: "waiting" }) };
  return formatTranscript(
    header,
    turns.map((turn) => (turn.input === null ? { ...turn, input: endOfInput } : turn)),
  );
}
