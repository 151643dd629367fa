import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Program, Session } from "../../core/dialogue/types.ts";
import { phrases } from "../../core/text/phrases.ts";
import type { CliContext } from "../../grading/context.ts";
import { languages } from "../../languages/index.ts";
import { readWork } from "../../learn/assess.ts";
import { setAside } from "../../learn/copies.ts";
import {
  type Coursework,
  openCoursework,
  positionOf,
  type StudentFlags,
  shown,
  words,
} from "../../learn/coursework.ts";
import { type Keyboard, withKeyboard, yesOrNo } from "../../learn/keyboard.ts";
import { print } from "../../learn/output.ts";
import { playGame, withBuilt } from "../../learn/play.ts";
import { formatRecording, recordingName } from "../../learn/recording.ts";

const say = phrases("recording", {
  game: (number: number) => `Recording game ${number}. Ctrl-C ends it early.`,
  another: "Record another game? (Y/n) ",
  nothing: "No game was played, so nothing was recorded.",
  earlier: (folder: string) => `Your earlier recording is kept in ${folder}`,
  written: (path: string, games: number) => `Saved the build and ${games} game${games === 1 ? "" : "s"} in ${path}`,
});

export async function run(context: CliContext, _args: string[], flags: StudentFlags): Promise<number> {
  const coursework = await openCoursework(context, flags);
  let isRecorded = false;
  await withBuilt(coursework, await readWork(coursework, positionOf(coursework)), async (program) => {
    const buildLine = languages[program.source.language].buildLine(program.source.files[0].path);
    const warnings = await program.warnings();
    print(coursework, `$ ${buildLine}`, ...(warnings ? [warnings] : []));
    const games = await withKeyboard((keyboard) => playGames(coursework, program, keyboard));
    if (games.length === 0) return print(coursework, say.nothing);
    const path = join(coursework.folder, recordingName);
    const earlier = setAside(coursework.folder, [path]);
    const playLine = `${context.launcher} play`;
    writeFileSync(path, formatRecording({ date: new Date(), buildLine, warnings, playLine, games }));
    if (earlier) print(coursework, say.earlier(shown(coursework, earlier)));
    print(coursework, say.written(shown(coursework, path), games.length));
    isRecorded = true;
  });
  return isRecorded ? 0 : 1;
}

async function playGames(coursework: Coursework, program: Program, keyboard: Keyboard): Promise<Session[]> {
  const games: Session[] = [];
  for (;;) {
    print(coursework, "", say.game(games.length + 1), "");
    const game = await playGame(coursework, program, {}, keyboard);
    if (game.ending.kind === "waiting" && game.turns.length <= 1) return games;
    games.push(game);
    const typed = await keyboard.ask(words(coursework, say.another));
    if (typed.kind !== "line" || yesOrNo(typed.line) === false) return games;
  }
}
