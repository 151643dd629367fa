import { basename } from "pathe";
import type { FunctionShape } from "../../core/program/runtime.ts";
import type { SourceFile } from "../../core/result/types.ts";
import type { Dialect } from "./dialect.ts";
import { flushesAsOnLinux, preludeFor } from "./prelude.ts";
import { type Callable, callerOf, callerTable } from "./wrapper.ts";

export interface Sources {
  /** Entry point first. */
  files: readonly SourceFile[];
  /** The same, with comments and strings blanked out. */
  code: readonly SourceFile[];
  functions: readonly FunctionShape[];
}

export const textOf = (files: readonly SourceFile[]): string => files.map(({ text }) => text).join("\n");

/** The files that are compiled on their own, rather than included by another. */
export function unitsOf(files: readonly SourceFile[]): SourceFile[] {
  const includes = (textOf(files).match(/#\s*include\s*"[^"\n]*"/g) ?? []).map((line) =>
    basename(line.split('"')[1] ?? ""),
  );
  return files.filter(({ path }, at) => at === 0 || !(/\.h\w*$/i.test(path) || includes.includes(basename(path))));
}

export function prelude(
  { files, code }: Sources,
  dialect: Dialect,
  isEntry: boolean,
  lendable: readonly string[],
): string {
  const headers = (dialect.headers ?? []).map((header) => `#include <${header}>\n`);
  return headers.join("") + preludeFor(textOf(code), textOf(files), dialect.name === "C++", isEntry, lendable);
}

/** One wrapper for each unit. */
export function wrappersOf(
  site: Sources,
  dialect: Dialect,
  callables: readonly Callable[],
  lendable: readonly string[],
): SourceFile[] {
  const { files, code } = site;
  const units = unitsOf(files);
  const hasMain = ({ text }: SourceFile): boolean => /\b(_t)?main\s*\(/.test(text);
  // An assignment of functions alone needs no main.
  const needsMain = site.functions.some(({ signature }) => signature) && !code.some(hasMain);
  return units.map(({ path }, at) => {
    const isHere = (each: Callable) =>
      each.path === path || (at === 0 && !units.some((unit) => unit.path === each.path));
    const name = `hilo-unit-${at}${dialect.extension}`;
    const parts = [
      prelude(site, dialect, at === 0, lendable),
      flushesAsOnLinux(code.find((file) => file.path === path)?.text ?? "", dialect.name === "C++"),
      // Under the instructor's driver, a main with which the student tried their functions is set aside.
      at > 0 && code.slice(0, 1).some(hasMain) ? "#define main hilo_own_main\n" : "",
      `#include "${path}"\n#line 1 "hilo-callers"\n`,
      at === 0 && needsMain ? "signed main(void) { return 0; }\n" : "",
      ...callables.map((each, index) =>
        isHere(each) ? callerOf(each, index, textOf(code), dialect.name === "C++") : "",
      ),
      at === 0 && callables.length > 0 ? callerTable(callables.length, dialect.name === "C++") : "",
    ];
    return { path: name, text: parts.join("") };
  });
}

/** The names that `hilo_elsewhere.h` defines on request. */
export function lendableIn(header: string): string[] {
  return header.match(/(?<=^#ifdef HILO_LEND_)\w+/gm) ?? [];
}
