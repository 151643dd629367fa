// The lines that go before a student's file, so that it builds here as it did where it was written.
import { definitionsIn } from "./definitions.ts";
import { lines } from "./wrapper.ts";

/** Names that Linux or our stand-ins declare, but that are free to use where the student wrote the program. */
const freeElsewhere =
  "random|getline|index|sleep|usleep|delay|sound|pause|read|write|close|link|alarm|gotoxy|clrscr|textcolor|getch|getche|kbhit|Sleep|get_int|get_string|get_char";
const ownDeclaration = new RegExp(
  `^\\w(?:[\\w \\t*=]{0,80}[ \\t*]|[^(){}\\n]{0,200}, ?)(${freeElsewhere})\\s*[(=;,[]`,
  "gm",
);

export function preludeFor(
  code: string,
  text: string,
  isCpp: boolean,
  isEntry: boolean,
  lendable: readonly string[],
): string {
  const own = [...new Set([...code.matchAll(ownDeclaration)].map(([, name]) => name))];
  const lent = functionsToLend(code, lendable);
  const headers = [
    ...(own.length > 0 ? (text.match(/\b(stdio|stdlib|string|unistd|conio|dos|windows|cs50)\.h\b/g) ?? []) : []),
    ...(own.length > 0 && isCpp ? ["stdio.h", "stdlib.h", "string.h"] : []),
    ...(lent.length > 0 ? ["hilo_elsewhere.h"] : []),
    ...(!isCpp && leansOnBuiltInBool(code, text) ? ["stdbool.h"] : []),
    ...(!isCpp && /\b(_?getche?|clrscr)\s*\(/.test(code) ? ["conio.h"] : []),
  ];
  return lines([
    ...lent.map((name) => `#define HILO_LEND_${name}`),
    ...own.map((name) => `#define ${name} hilo_library_${name}`),
    ...headers.map((header) => `#include <${header}>`),
    ...own.map((name) => `#undef ${name}`),
    // Visual C++ takes `void main`, and g++ does not.
    ...(isCpp && isEntry && /\bvoid\s+main\s*\(\s*(void)?\s*\)/.test(code)
      ? ["void hilo_main();", "int main() { hilo_main(); }", "#define main hilo_main"]
      : []),
  ]);
}

/**
 * The probe's `fflush(stdin)` drops the typed line, as on Windows. Where the very next statement throws away the rest of
 * the line, the program was written where the flush does nothing, so on those lines it flushes the output instead.
 */
export function flushesAsOnLinux(code: string, isCpp: boolean): string {
  const drain = /\bfflush\s*\(\s*stdin\s*\)\s*;\s*(?:getchar\s*\(|(?:std::)?cin\.ignore|while\s*\([^;{]{0,40}\bf?getc)/;
  const rows = code.split("\n");
  const numbers = rows.flatMap((row, at) => {
    const start = row.includes("fflush")
      ? rows
          .slice(at, at + 4)
          .join("\n")
          .search(drain)
      : -1;
    return start >= 0 && start < row.length ? [`__LINE__ == ${at + 1}`] : [];
  });
  if (numbers.length === 0) return "";
  return lines([
    `#include <${isCpp ? "cstdio" : "stdio.h"}>`,
    `#define fflush(stream) fflush(${numbers.join(" || ")} ? stdout : (stream))`,
  ]);
}

/** From GCC 15 the default is C23, where these need no header. Older programs may define them for themselves. */
function leansOnBuiltInBool(code: string, text: string): boolean {
  const ownDefinition =
    /#\s*define\s+(bool|true|false)\b|\bbool\s*;|\b(true|false)\s*=[^=]|\benum\b[^;]{0,80}\b(true|false)\b/;
  return /\b(bool|true|false)\b/.test(code) && !text.includes("stdbool.h") && !ownDefinition.test(code);
}

function functionsToLend(code: string, lendable: readonly string[]): string[] {
  const called = [...new Set(code.match(/\b\w+(?=\s*\()/g))].filter((name) => lendable.includes(name));
  const own = called.length > 0 ? definitionsIn(code).map(({ name }) => name) : [];
  return called.filter((name) => !own.includes(name) && !new RegExp(`#\\s*define\\s+${name}\\b`).test(code));
}

/** What `<iostream>` brings with it in Visual Studio or on macOS, and not in every libstdc++. */
const broughtElsewhere: Readonly<Record<string, RegExp>> = {
  limits: /\bnumeric_limits\b/,
  climits: /\bINT_M(AX|IN)\b/,
  algorithm: /\b(transform|all_of|any_of|find|find_if|sort|count)\b/,
  ctime: /\btime\b/,
  cstring: /\b(strlen|strcmp|strcpy)\b/,
  cmath: /\b(pow|sqrt|log|log2|ceil|floor|round|fabs)\b/,
};

/** The headers whose lack may be behind these errors of a C++ compiler. */
export function headersTakenForGranted(output: string): string[] {
  const errors =
    output.match(/ error: .*(not declared|undeclared|not a member|no member|incomplete type|undefined template).*/g) ??
    [];
  return Object.keys(broughtElsewhere).filter((header) =>
    errors.some((error) => broughtElsewhere[header]?.test(error)),
  );
}

/** The header to precompile: only one that the program includes anyway, before any line of its own, so that it sees no new names. */
export function heavyHeaderOf(code: string): string | undefined {
  const opening = /^(?:\s*#\s*include\s*<[^>\n]+>)*/.exec(code)?.[0] ?? "";
  return ["bits/stdc++.h", "iostream"].find((header) => opening.includes(`<${header}>`));
}
