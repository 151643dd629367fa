import { lineOf, slot, type Values } from "../lines.ts";
import { termsOf } from "../terms.ts";
import type { Game, Rules } from "../types.ts";
import { applyEdits, editsBetween, type Passages } from "./passages.ts";

/** Fixed text and the names of variables, in turn. */
type Pieces = readonly string[];

const quoted = (text: string): string => text.replace(/["\\]/g, "\\$&");
// Two question marks in a row may start a trigraph.
const quotedForC = (text: string): string => quoted(text).replace(/(?<=\?)\?/g, "\\?");
const joined = (pieces: Pieces, text: (piece: string) => string, variable: (name: string) => string): string =>
  pieces.map((piece, at) => (at % 2 ? variable(piece) : text(piece))).join("");

function inC(pieces: Pieces): string[] {
  const format = joined(
    pieces,
    (piece) => quotedForC(piece).replaceAll("%", "%%"),
    () => "%d",
  );
  const values = joined(
    pieces,
    () => "",
    (name) => `, ${name}`,
  );
  const prompt = quotedForC(pieces.join(""));
  return [`printf("${format}\\n"${values})`, `printf("${format}"${values})`, `readNumber("${prompt}")`];
}

function inCpp(pieces: Pieces): string[] {
  const chain = joined(pieces, quotedForC, (name) => `" << ${name} << "`);
  return [`"${chain}\\n"`, `"${chain}"`];
}

function inJavaScript(pieces: Pieces): string[] {
  if (pieces.length === 1) return [`"${quoted(pieces.join(""))}"`];
  const text = (piece: string): string => piece.replace(/[`\\]|\$(?=\{)/g, "\\$&");
  return [`\`${joined(pieces, text, (name) => `\${${name}}`)}\``];
}

function inPython(pieces: Pieces): string[] {
  if (pieces.length === 1) return [`"${quoted(pieces.join(""))}"`];
  const text = (piece: string): string => quoted(piece).replace(/[{}]/g, "$&$&");
  return [`f"${joined(pieces, text, (name) => `{${name}}`)}"`];
}

function inJava(pieces: Pieces): string[] {
  // A line that ends in a number has no empty text after it.
  return [`"${joined(pieces, quoted, (name) => `" + ${name} + "`)}"`.replace(/(?<=\w) \+ ""$/, "")];
}

/** For each language, the ways in which the course's programs write one of its lines. */
const spellings: Readonly<Record<string, (pieces: Pieces) => string[]>> = {
  c: inC,
  cpp: inCpp,
  js: inJavaScript,
  ts: inJavaScript,
  py: inPython,
  java: inJava,
};

/** A starter or a solution under other rules. */
export function rewriteProgram(game: Game, rules: Rules, passages: Passages, extension: string, text: string): string {
  const spell = spellings[extension];
  if (!spell) return text;
  const passagesUnder = (each: Rules): string[] => [
    ...passages.programs(termsOf(game, each)),
    ...Object.keys(game.rules.wording).flatMap((key) => piecesOf(each, key).flatMap(spell)),
  ];
  const pruned = passages.prune?.(termsOf(game, rules), text) ?? text;
  // C++ may spread one line of the game over two strings.
  const whole = pruned.replace(/"\n\s+<< "/g, "");
  const rewritten = applyEdits(whole, editsBetween(passagesUnder(game.rules), passagesUnder(rules)));
  return rewritten === whole ? pruned : rewritten;
}

/** The line with the bounds written out, and with the bounds that the player has chosen. */
function piecesOf(rules: Rules, key: string): Pieces[] {
  const secret = key === "reportSecret" ? "number" : "secret";
  const names = { secret, left: "remaining", attempts: "attempts", score: "score" };
  return [names, { ...names, min: "lowest", max: "highest" }].map((variables) => {
    const values: Values = Object.fromEntries(Object.entries(variables).map(([name, each]) => [name, `{${each}}`]));
    return lineOf(rules, key, values).split(slot);
  });
}

/** Removes each statement whose first line matches `start`, with the block and the `else` that belong to it. */
export function withoutStatement(program: string, start: RegExp): string {
  const statement = new RegExp(`^( *)(?:${start.source}).*\\n(?:\\n*\\1(?: |\\}|else).*\\n)*`, "gm");
  const gap = /(\n*)\0(?:\n*\0)*(\n*)/g;
  return program.replace(statement, "\0").replace(gap, (_, before: string, after: string, at: number, all: string) => {
    const isBlockEnd = /^ *\}/.test(all.slice(at + _.length));
    return isBlockEnd ? "\n" : "\n".repeat(Math.max(before.length, after.length + 1));
  });
}
