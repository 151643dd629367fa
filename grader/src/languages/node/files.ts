import { dirname, join } from "pathe";
import type { CodeFile } from "../../core/program/language.ts";
import { stemOf } from "../../core/program/paths.ts";

export function resolveImport<File extends CodeFile>(name: string, importer: File, related: readonly File[]): File[] {
  const wanted = join(dirname(importer.path), name).toLowerCase();
  const exact = related.find(({ path }) => path.toLowerCase() === wanted);
  // TypeScript spells its own files `.js`, and the compiled one may be lying there too.
  const alike = related.filter(({ path }) =>
    [stemOf(wanted), join(wanted, "index")].includes(stemOf(path.toLowerCase())),
  );
  const found = alike.find(({ language }) => language === importer.language) ?? exact ?? alike[0];
  return found ? [found] : [];
}
