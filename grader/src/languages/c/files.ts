import { basename, dirname, join } from "pathe";
import type { CodeFile } from "../../core/program/language.ts";
import { stemOf } from "../../core/program/paths.ts";
import { definitionsIn } from "./definitions.ts";

export const includes = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;

export function resolveInclude<File extends CodeFile>(name: string, importer: File, related: readonly File[]): File[] {
  const wanted = join(dirname(importer.path), name).toLowerCase();
  const found =
    related.find(({ path }) => path.toLowerCase() === wanted) ??
    related.find(({ path }) => basename(path).toLowerCase() === basename(wanted));
  return found ? [found] : [];
}

/** C has no imports for code: a file belongs if it goes with a header in use, or defines a function that is lacking. */
export function linkedWith<File extends CodeFile>(needed: readonly File[], rest: readonly File[]): File[] {
  const language = needed[0]?.language;
  const others = rest.filter((each) => each.language === language && !language?.entryPoint?.test(each.code));
  if (others.length === 0) return [];
  const code = needed.map((source) => source.code).join("\n");
  const defined = new Set(definitionsIn(code).map(({ name }) => name));
  const used = new Set(code.match(/\w+/g));
  const externs = code.match(/(?<=\bextern\b[^;(){}]{0,80})\w+(?=\s*[;,[])/g) ?? [];
  const headers = needed.filter((source) => !source.language).map(({ path }) => basename(stemOf(path)));
  const linked = others.find(
    (other) =>
      definitionsIn(other.code).some(({ name }) => used.has(name) && !defined.has(name)) ||
      externs.some((name) => new RegExp(`^(?!extern)\\w.*\\b${name}\\b`, "m").test(other.code)) ||
      (headers.includes(basename(stemOf(other.path))) &&
        !definitionsIn(other.code).every(({ name }) => defined.has(name))),
  );
  return linked ? [linked] : [];
}
