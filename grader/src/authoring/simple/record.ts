import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { withProgram } from "../../core/program/open.ts";
import { ProgramProblem } from "../../core/program/problem.ts";
import type { RunOptions } from "../../core/program/runtime.ts";
import { diffTranscript } from "../../core/transcript/diff.ts";
import { FileError } from "../../grading/config/file-error.ts";
import { solutionsOf } from "../../grading/courses/programs.ts";
import { formatGame, type Game, gameFiles, inputsOf, readGame } from "../../grading/courses/simple/games.ts";
import { type InputList, readInputLists } from "../../grading/courses/simple/input-lists.ts";
import { readManifest } from "../../grading/courses/simple/manifest.ts";
import { formatRolls } from "../../grading/courses/simple/rolls.ts";
import { findProgram } from "../../grading/submission/find-program.ts";
import { readSubmission } from "../../grading/submission/read.ts";
import { languageOf } from "../../languages/index.ts";
import { gamesPrinting, gamesRepeating } from "./rare-games.ts";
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
  const lists = readInputLists(folder);
  const byList = new Map<InputList, Game[]>();
  const notes: string[] = [];
  return withReference(folder, options, async (reference) => {
    if (lists.length === 0) {
      const message = "There is no list of inputs. Add a .txt file here, with a line for each thing that is typed.";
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
    const named = [...byList].flatMap(([{ name }, games]) =>
      games.map((game, at) => [`${name}.${at + 1}.txt`, game] as const),
    );
    return { reference: reference.file, ...save(folder, new Map(named)), notes: [...notes, ...(doubts ?? [])] };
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
    games.push(...(await gamesRepeating(reference, list, games)));
  }
  return unprinted();
}

async function withReference<T>(folder: string, options: RunOptions, use: (it: Reference) => Promise<T>): Promise<T> {
  const { value, placeOf } = readManifest(folder);
  const phase = { id: value.id, title: value.title, folder, solutions: join(folder, "solution"), checks: [] };
  const file = solutionsOf(phase)[0]?.path;
  if (!file) throw new FileError({ file: phase.solutions }, "There is no reference program. Put one in this folder.");
  const found = findProgram({ id: value.id, files: await readSubmission(file) }, value.file ?? value.id);
  const sizes = [value.draws?.outcomes ?? []].flat();
  try {
    if ("problem" in found) throw found.problem;
    return await withProgram(found.source, {}, options, (program) =>
      use({ program, file, sizes, sizesPlace: placeOf(["draws", "outcomes"]) }),
    );
  } catch (error) {
    if (!(error instanceof ProgramProblem)) throw error;
    const { line, message, toolOutput = "" } = error.describe("en", languageOf(file));
    throw new FileError({ file, line }, `The reference cannot be run. ${message}\n${toolOutput}`.trimEnd());
  }
}

/** A transcript that still fits may have been edited, so it stays. One without a number was never ours. */
function save(folder: string, games: ReadonlyMap<string, Game>): Pick<Recording, "written" | "kept" | "replaced"> {
  const transcripts = join(folder, "transcripts");
  const earlier = gameFiles(folder).filter((file) => /^[^.]+\.\d+\.txt$/.test(basename(file)));
  const kept = earlier.filter((file) => stillFits(file, games.get(basename(file)))).map((file) => basename(file));
  const replaced = earlier.map((file) => basename(file)).filter((name) => !kept.includes(name));
  mkdirSync(replaced.length > 0 ? join(transcripts, "replaced") : transcripts, { recursive: true });
  for (const name of replaced) renameSync(join(transcripts, name), join(transcripts, "replaced", name));
  const written = [...games].filter(([name]) => !existsSync(join(transcripts, name)));
  for (const [name, game] of written) writeFileSync(join(transcripts, name), formatGame(game));
  return { written: written.map(([name]) => name), kept, replaced };
}

function stillFits(file: string, game: Game | undefined): boolean {
  const outline = (it: Game): string => JSON.stringify([formatRolls(it.rolls), inputsOf(it), it.waits]);
  try {
    const saved = readGame(file);
    return !!game && outline(saved) === outline(game) && !diffTranscript(saved.turns, game.turns, { strict: true });
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
