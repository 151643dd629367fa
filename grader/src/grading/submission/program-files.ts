import { extname } from "pathe";
import type { Language } from "../../core/program/language.ts";
import type { Source } from "./sources.ts";

/** The entry point and what it needs, so that a stray draft beside it cannot break the build. */
export function filesOf(entry: Source, language: Language, sources: readonly Source[]): Source[] {
  const needed = new Set([entry]);
  for (const source of needed) {
    for (const imported of importsOf(source, language, sources)) needed.add(imported);
    const others = sources.filter((each) => !needed.has(each));
    for (const each of language.alsoNeeded?.([...needed], others) ?? []) needed.add(each);
  }
  return [...needed];
}

export function importsOf(importer: Source, language: Language, sources: readonly Source[]): Source[] {
  const names = [...importer.text.matchAll(language.imports)].map((match) => match.slice(1).find(Boolean) ?? "");
  const related = sources.filter(
    (source) =>
      source !== importer && (source.language === language || language.companions.includes(extname(source.path))),
  );
  return names.flatMap((name) => language.resolveImport(name, importer, related));
}
