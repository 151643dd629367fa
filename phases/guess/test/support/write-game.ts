import { type Dialect, type Draw, quote, type Reader, type Routine } from "./dialect.ts";
import type { MistakeName } from "./mistakes.ts";
import type { wordings } from "./wordings.ts";

export const extras = ["banner", "name", "pressEnter", "colours", "pauses", "playAgain", "pauseAtExit"] as const;

export interface Parts {
  dialect: Dialect;
  draw: Draw;
  reader: Reader;
  words: typeof wordings.exact;
  extras: readonly (typeof extras)[number][];
  mistake: MistakeName | undefined;
}

/** The source of a game that has reached phase 8. */
export function writeGame(parts: Parts): string {
  const { dialect, draw, reader } = parts;
  const routines = [randInt, checkGuess, chooseDifficulty, printGameReport, play].map((write) => write(parts));
  return dialect.program([draw.imports ?? "", reader.helpers, ...routines.map(dialect.routine)], main(parts));
}

function randInt({ dialect: { declare, statement }, draw, mistake }: Parts): Routine {
  const body = [
    declare("n", mistake === "rangeMissesTheTop" ? "high - low" : "high - low + 1"),
    statement(`return ${mistake === "rangeStartsAtZero" ? "" : "low + "}${draw.below}`),
  ];
  return { name: "randInt", parameters: ["low", "high"], returnsNumber: true, body };
}

function checkGuess({ dialect: { when, statement }, mistake }: Parts): Routine {
  const body =
    mistake === "checkGuessReturnsTheDifference"
      ? [statement("return guess - number")]
      : [
          when("guess < number", [statement("return -1")]),
          when("guess > number", [statement("return 1")]),
          statement("return 0"),
        ];
  return { name: "checkGuess", parameters: ["guess", "number"], returnsNumber: true, body };
}

function chooseDifficulty({ dialect: { say, declare, waitFor, when, statement }, words, mistake }: Parts): Routine {
  const body = [
    say(words.menu),
    declare("choice", waitFor(`askNumber(${quote(words.choose)})`)),
    when("choice == 1", [statement(`return ${mistake === "easyTooWide" ? 60 : 50}`)]),
    when("choice == 3", [statement(`return ${mistake === "hardTooNarrow" ? 200 : 500}`)]),
    statement("return 100"),
  ];
  return { name: "chooseDifficulty", parameters: [], returnsNumber: true, waits: true, body };
}

function printGameReport({ dialect: { say, when, not }, words }: Parts): Routine {
  const body = [say(words.report), when("won", [say(words.won)]), when(not("won"), [say(words.lost)])];
  return { name: "printGameReport", parameters: ["number", "attempts", "score", "won"], returnsNumber: false, body };
}

function play(parts: Parts): Routine {
  const { dialect, words, mistake } = parts;
  const { declare, waitFor, say, repeat, when, not, statement } = dialect;
  const limit = mistake === "sixAttempts" ? 6 : mistake === "eightAttempts" ? 8 : 7;
  const menu = declare("top", waitFor("chooseDifficulty()"));
  const attempts = mistake === "attemptsOneShort" ? "attempts - 1" : "attempts";
  const won = mistake === "lossReportedAsAWin" ? dialect.yes : "won";
  const body = [
    ...(mistake === "drawnBeforeTheMenu"
      ? [declare("number", "randInt(1, 100)"), menu]
      : [menu, declare("number", "randInt(1, top)")]),
    mistake === "secretPrinted" ? say("debug {number}") : "",
    declare("attempts", "0"),
    declare("won", dialect.no),
    repeat(`attempts < ${limit} ${dialect.and} ${not("won")}`, turn(parts, limit)),
    when(mistake === "lastWinAlsoALoss" ? `attempts == ${limit}` : not("won"), [say(words.loss)]),
    declare("score", "0"),
    when("won", [statement(`score = ${mistake === "scoreGrows" ? "" : "100 - "}10 * attempts`)]),
    statement(`printGameReport(number, ${attempts}, score, ${won})`),
  ];
  return { name: "play", parameters: [], returnsNumber: false, waits: true, body };
}

function turn({ dialect, words, extras, mistake }: Parts, limit: number): string[] {
  const { declare, waitFor, say, when, statement } = dialect;
  const reply = (line: string) => say(extras.includes("colours") ? `\x1b[1;35m${line}\x1b[0m 🎲` : line);
  const toLow = mistake === "lowAndHighSwapped" || mistake === "everyMissIsHigh" ? words.high : words.low;
  const toHigh = mistake === "lowAndHighSwapped" || mistake === "everyMissIsLow" ? words.low : words.high;
  return [
    declare("guess", waitFor(`askNumber(${quote(mistake === "noPrompt" ? "" : words.prompt)})`)),
    statement("attempts += 1"),
    extras.includes("pauses") ? dialect.pause : "",
    declare("side", "checkGuess(guess, number)"),
    when("side < 0", [reply(toLow)]),
    when("side > 0", [reply(toHigh)]),
    when("side == 0", [reply(words.right), statement(`won = ${dialect.yes}`)]),
    when(`side != 0 ${dialect.and} attempts < ${limit}`, [
      declare("left", `${mistake === "countdownOneTooMany" ? limit + 1 : limit} - attempts`),
      say(words.countdown),
      mistake === "newSecretAfterEachMiss" ? statement("number = randInt(1, top)") : "",
    ]),
  ];
}

function main({ dialect: { say, statement, waitFor, repeat }, draw, reader, extras, mistake }: Parts): string[] {
  const ask = (question: string) => waitFor(`askYes(${quote(question)})`);
  const round = statement(waitFor("play()"));
  return [
    (mistake === "sameSecretEveryRun" ? draw.fixedSeed : draw.seed) ?? "",
    extras.includes("banner") ? say("*** Welcome! I will say if you are too high, too low or correct. ***") : "",
    extras.includes("name") ? statement(ask("What is your name? ")) : "",
    extras.includes("pressEnter") ? statement(ask("Press Enter to begin...")) : "",
    round,
    extras.includes("playAgain") ? repeat(ask("Play again? (y/n) "), [round]) : "",
    extras.includes("pauseAtExit") ? statement(ask("Press Enter to exit.")) : "",
    reader.close ?? "",
  ];
}
