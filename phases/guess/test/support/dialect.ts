/** One way to get a random number. */
export interface Draw {
  imports?: string;
  /** An expression for a number from 0 to `n` - 1. */
  below: string;
  seed?: string;
  /** Stands in for `seed` to give the same secret in every run, where the generator allows that. */
  fixedSeed?: string;
  /** The grader cannot choose this generator's numbers, so it need not find a fault at the ends of the range. */
  unsteerable?: boolean;
}

/** One way to read a line. */
export interface Reader {
  /** Defines `askNumber(text)` and `askYes(text)`. */
  helpers: string;
  close?: string;
}

export interface Routine {
  name: string;
  parameters: string[];
  body: string[];
  returnsNumber: boolean;
  /** It waits for input or for time to pass, which makes it `async` in some languages. */
  waits?: boolean;
}

/** As much of a language's syntax as the game needs. Statements carry their own terminator. */
export interface Dialect {
  file: string;
  draws: Record<string, Draw>;
  readers: Record<string, Reader>;
  yes: string;
  no: string;
  and: string;
  pause: string;
  not(value: string): string;
  statement(code: string): string;
  declare(name: string, value: string): string;
  /** Prints a line, in which `{expression}` stands for a number. */
  say(line: string): string;
  waitFor(call: string): string;
  when(condition: string, body: string[]): string;
  repeat(condition: string, body: string[]): string;
  routine(routine: Routine): string;
  program(top: string[], main: string[]): string;
}

export function indent(statements: string[]): string {
  return statements.filter(Boolean).join("\n").replace(/^/gm, "    ");
}

/** A string literal that all five languages read alike. */
export function quote(text: string): string {
  return JSON.stringify(text).replaceAll("\\u001b", "\\x1b");
}

/** Splits a line for `say` into quoted text and expressions, by turns. */
export function pieces(line: string): string[] {
  return line.split(/[{}]/).map((piece, index) => (index % 2 === 0 ? quote(piece) : `(${piece})`));
}

export const braces = {
  yes: "true",
  no: "false",
  and: "&&",
  not: (value: string) => `!${value}`,
  statement: (code: string) => `${code};`,
  when: (condition: string, body: string[]) => `if (${condition}) {\n${indent(body)}\n}`,
  repeat: (condition: string, body: string[]) => `while (${condition}) {\n${indent(body)}\n}`,
};
