import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { RunOptions } from "../../core/program/runtime.ts";
import { escapeRegExp } from "../../core/transcript/line-pattern.ts";
import { compareLines } from "../../core/transcript/match.ts";
import { FileError } from "../../grading/config/file-error.ts";
import { formatGame, gameFiles, isRecorded, readGame } from "../../grading/courses/simple/games.ts";
import { type InputList, readInputLists } from "../../grading/courses/simple/input-lists.ts";
import { readManifest } from "../../grading/courses/simple/manifest.ts";
import type { Game } from "../../grading/courses/simple/types.ts";
import { withNarrowDraws } from "./narrow.ts";
import { withReference } from "./open-reference.ts";
import { gamesAgainstTheOdds, gamesPrinting, gamesRepeating } from "./rare-games.ts";
import { pickRolls, recordList } from "./record-list.ts";
import { noteOnSizes, type Reference } from "./reference.ts";
import { type Message, messagesOf, prints } from "./unprinted.ts";

export interface Recording {
  reference: string;
  /** File names under `transcripts/`. A replaced one is now in `transcripts/replaced/`. */
  written: string[];
  kept: string[];
  replaced: string[];
  notes: string[];
}

/** Plays the reference through every list of inputs. Nothing is written unless all of them can be recorded. */
export async function recordCourse(folder: string, options: RunOptions): Promise<Recording> {
  const lists = readInputLists(folder, readManifest(folder));
  const byList = new Map<InputList, Game[]>();
  const notes: string[] = [];
  return withReference(folder, options, async (reference) => {
    if (lists.length === 0) {
      const message =
        'There is no list of inputs. Add a .txt file here, with a line for each thing that is typed, or give a check in course.json its "args" or "calls".';
      throw new FileError({ file: join(folder, "inputs") }, message);
    }
    let doubts: string[] | undefined;
    for (const list of lists) {
      const recorded = await recordList(reference, list);
      byList.set(list, recorded.games);
      notes.push(...recorded.notes);
      if (doubts?.length === 0 || recorded.games.every(({ rolls }) => rolls.length === 0)) continue;
      doubts = await noteOnSizes(reference, list, pickRolls(reference.sizes, list.name, 3));
    }
    for (const { words, line } of await addRareGames(reference, byList)) {
      const place = `solution/${basename(reference.file)}:${line}`;
      notes.push(`${place}: No game prints "${words}", so it is not tested. Add a list of inputs that leads there.`);
    }
    const named = new Map<string, Game>();
    const counts = new Map<string, number>();
    for (const [list, games] of byList) {
      for (const game of await withNarrowDraws(reference, list, games)) {
        counts.set(list.name, (counts.get(list.name) ?? 0) + 1);
        named.set(`${list.name}.${counts.get(list.name)}.txt`, game);
      }
    }
    return {
      reference: reference.file,
      ...save(folder, named, basename(reference.file)),
      notes: [...notes, ...(doubts ?? [])],
    };
  });
}

/** Returns the reference's messages that still no game prints. */
async function addRareGames(reference: Reference, byList: ReadonlyMap<InputList, Game[]>): Promise<Message[]> {
  const messages = messagesOf(reference.program);
  const unprinted = () =>
    messages.filter((message) => ![...byList.values()].flat().some((game) => prints(game, message)));
  for (const [list, games] of byList) {
    if (games.every(({ rolls }) => rolls.length === 0)) continue;
    games.push(...(await gamesPrinting(reference, list, unprinted())));
    games.push(...(await gamesAgainstTheOdds(reference, list, games)));
    games.push(...(await gamesRepeating(reference, list, games)));
  }
  return unprinted();
}

/** A transcript that still fits may have been edited, so it stays. One without a number was never ours. */
function save(
  folder: string,
  games: ReadonlyMap<string, Game>,
  program: string,
): Pick<Recording, "written" | "kept" | "replaced"> {
  const transcripts = join(folder, "transcripts");
  const earlier = gameFiles(folder).filter((file) => isRecorded({ name: basename(file, ".txt") }));
  const kept = earlier.filter((file) => stillFits(file, games.get(basename(file)))).map((file) => basename(file));
  const replaced = earlier.map((file) => basename(file)).filter((name) => !kept.includes(name));
  mkdirSync(replaced.length > 0 ? join(transcripts, "replaced") : transcripts, { recursive: true });
  for (const name of replaced) renameSync(join(transcripts, name), join(transcripts, "replaced", name));
  const written = [...games].filter(([name]) => !existsSync(join(transcripts, name)));
  for (const [name, game] of written) writeFileSync(join(transcripts, name), withAnyName(formatGame(game), program));
  return { written: written.map(([name]) => name), kept, replaced };
}

/** A usage line may hold the program's own name, which is another in each language. */
function withAnyName(transcript: string, program: string): string {
  const body = transcript.indexOf("\n---\n");
  const name = new RegExp(`(?<![\\w.-])(?:hilo-program|${escapeRegExp(program)})(?![\\w-])(?!.*\\]\\]$)`, "gm");
  return transcript.slice(0, body) + transcript.slice(body).replace(name, "{{program}}");
}

function stillFits(file: string, game: Game | undefined): boolean {
  const outline = (it: Game): string => formatGame({ ...it, turns: it.turns.map((turn) => ({ ...turn, output: "" })) });
  try {
    const saved = readGame(file);
    return (
      !!game &&
      outline(saved) === outline(game) &&
      saved.turns.every(({ output }, at) => !compareLines(output, game.turns[at]?.output ?? "", { output: "exact" }))
    );
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
