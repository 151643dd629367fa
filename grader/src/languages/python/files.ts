import { basename, dirname, join } from "pathe";
import type { CodeFile } from "../../core/program/language.ts";
import { stemOf } from "../../core/program/paths.ts";

export function resolveImport<File extends CodeFile>(statement: string, _: File, related: readonly File[]): File[] {
  const words = new Set(statement.split(/\W+/));
  return related.filter(({ path }) => words.has(basename(stemOf(path).replace(/\/__init__$/, ""))));
}

/** Python runs a package's `__init__.py` before any of its modules. */
export function packageFiles<File extends CodeFile>(needed: readonly File[], others: readonly File[]): File[] {
  const wanted = new Set(needed.map(({ path }) => join(dirname(path), "__init__.py")));
  return others.filter(({ path }) => wanted.has(path));
}
