import { join } from "node:path";
import { FileError, type Place } from "../../config/file-error.ts";
import { gameFiles, isRecorded, readGame } from "./games.ts";
import { readInputLists } from "./input-lists.ts";
import type { Manifest } from "./manifest.ts";
import { inputsOf } from "./play.ts";
import { setupOf } from "./setup.ts";
import type { CheckedGame } from "./types.ts";

/** Every transcript, with what course.json says of its check. Refuses a course that asks for more than is recorded. */
export function readGames(folder: string, manifest: Manifest): CheckedGame[] {
  const saved = gameFiles(folder).map(readGame);
  const setups = new Map(
    [...new Set(saved.map(({ list }) => list))].map((list) => [list, setupOf(folder, manifest, list)]),
  );
  const games = saved.flatMap((game) => {
    const setup = setups.get(game.list);
    return setup ? [{ ...game, setup, lines: inputsOf(game) }] : [];
  });
  if (games.length === 0)
    refuseUnrecorded(readInputLists(folder, manifest)[0]?.place ?? { file: join(folder, "transcripts") });
  for (const { name, place, call, setup, input } of readInputLists(folder, manifest)) {
    const own = games.filter((game) => game.list === name && JSON.stringify(game.call) === JSON.stringify(call));
    const isStale = (game: CheckedGame): boolean =>
      (input === undefined) !== (game.input === undefined) ||
      String(Object.keys(game.writes ?? {}).sort()) !== String([...new Set(setup.writes)].sort());
    if (own.length === 0 || own.filter(isRecorded).some(isStale)) refuseUnrecorded(place);
  }
  for (const { file, call, input, setup, turns } of games) {
    if (call && !Object.hasOwn(setup.functions, call.function)) {
      throw new FileError(
        { file },
        `course.json has no function "${call.function}". Record again, or remove this game.`,
      );
    }
    const checksMore = call ?? input ?? setup.args ?? setup.writes ?? setup.exitCode;
    if (checksMore === undefined && turns.every(({ output }) => output.trim() === "")) {
      const message = "This game shows no output, so it would test nothing. Put the program's output below the ---.";
      throw new FileError({ file, line: 1 }, message);
    }
  }
  return games;
}

function refuseUnrecorded(place: Place): never {
  throw new FileError(place, 'No game has been recorded for this yet. Run "hilo author record" on the course.');
}
