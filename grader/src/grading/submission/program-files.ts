import { basename, dirname, extname, join } from "node:path";
import { definitionsIn } from "../../languages/c/definitions.ts";
import type { Language } from "../../languages/types.ts";
import type { Source } from "./sources.ts";

/** The entry point and what it needs, so that a stray draft beside it cannot break the build. */
export function filesOf(entry: Source, language: Language, sources: readonly Source[]): Source[] {
  const needed = new Set([entry]);
  for (const source of needed) {
    for (const imported of importsOf(source, language, sources)) needed.add(imported);
    for (const each of sources) if (each.path === join(dirname(source.path), "__init__.py")) needed.add(each);
    if (language.entryPoint) for (const linked of linkedWith([...needed], language, sources)) needed.add(linked);
  }
  return [...needed];
}

export function importsOf(importer: Source, language: Language, sources: readonly Source[]): Source[] {
  const names = [...importer.text.matchAll(language.imports)].map((match) => match.slice(1).find(Boolean) ?? "");
  const related = sources.filter(
    (source) =>
      source !== importer && (source.language === language || language.companions.includes(extname(source.path))),
  );
  return names.flatMap((name) => {
    if (language.id === "py") return pythonModules(name, related);
    const wanted = join(dirname(importer.path), name).toLowerCase();
    const exact = related.find(({ path }) => path.toLowerCase() === wanted);
    if (language.entryPoint)
      return exact ?? related.find(({ path }) => basename(path).toLowerCase() === basename(wanted)) ?? [];
    // TypeScript spells its own files `.js`, and the compiled one may be lying there too.
    const alike = related.filter(({ path }) =>
      [stemOf(wanted), join(wanted, "index")].includes(stemOf(path.toLowerCase())),
    );
    return alike.find((source) => source.language === language) ?? exact ?? alike[0] ?? [];
  });
}

export const stemOf = (path: string): string => path.replace(/\.([cm]?[jt]s|json|pyw?|c|cpp|cc|cxx|h|hpp|hh)$/, "");

function pythonModules(statement: string, related: readonly Source[]): Source[] {
  const words = new Set(statement.split(/\W+/));
  return related.filter(({ path }) => words.has(basename(stemOf(path).replace(/\/__init__$/, ""))));
}

/** C has no imports for code: a file belongs if it goes with a header in use, or defines a function that is lacking. */
function linkedWith(needed: readonly Source[], language: Language, sources: readonly Source[]): Source[] {
  const others = sources.filter(
    (each) => each.language === language && !needed.includes(each) && !language.entryPoint?.test(each.code),
  );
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
