import { gameFiles, isRecorded, readGame } from "../../grading/courses/simple/games.ts";
import { readInputLists } from "../../grading/courses/simple/input-lists.ts";
import { readManifest } from "../../grading/courses/simple/manifest.ts";
import { inputsOf } from "../../grading/courses/simple/play.ts";
import { type Claim, claim } from "../claims.ts";

/** Grading reads only the transcripts, so an edit to a list does nothing until it is recorded. */
export function listsAreRecorded(folder: string): Claim {
  const games = gameFiles(folder).map(readGame);
  const changed = readInputLists(folder, readManifest(folder)).filter(({ name, lines, input }) =>
    games
      .filter((game) => game.list === name && isRecorded(game))
      .some((game) => {
        const typed = inputsOf(game);
        if (game.input !== input) return true;
        return typed.some((line, index) => line !== lines[index]) || (game.waits && typed.length < lines.length);
      }),
  );
  const names = [...new Set(changed.map(({ name }) => `inputs/${name}.txt`))].join(", ");
  const objection = `Changed since the recording: ${names}. Run "hilo author record".`;
  return claim("the transcripts follow the lists of inputs", changed.length > 0 ? objection : undefined);
}
