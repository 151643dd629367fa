// Java finds a class by its name and package, so what its file and folder are called only breaks a tie.
import { basename, dirname } from "pathe";
import type { CodeFile } from "../../core/program/language.ts";
import { stemOf } from "../../core/program/paths.ts";

export const mainMethod = /\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b)/;
export const imports = /(?:^|;)[ \t]*import[ \t]+(?:static[ \t]+)?([\p{L}\d_$.]+\*?)/gmu;

interface Outline {
  packageName: string;
  /** Those outside any other. */
  types: string[];
  /** At any depth. */
  declared: Set<string>;
  /** Each word that follows no dot, with those that are joined to it by dots. */
  mentions: string[];
}

const declaration = /(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;
const outlines = new WeakMap<CodeFile, Outline>();

export function resolveImport<File extends CodeFile>(name: string, importer: File, related: readonly File[]): File[] {
  const wanted = name.endsWith("*") ? outlineOf(importer).mentions.map((each) => name.slice(0, -1) + each) : [name];
  return declaring(wanted, importer, related);
}

/** The classes of a file's own package need no import, nor do those that it names in full. */
export function namedBy<File extends CodeFile>(needed: readonly File[], rest: readonly File[]): File[] {
  const others = rest.filter(({ language }) => language === needed[0]?.language);
  const present = new Set(needed.flatMap(fullNames));
  const fresh = others.filter((other) => !fullNames(other).some((name) => present.has(name)));
  for (const user of needed) {
    const { packageName, mentions, declared } = outlineOf(user);
    const foreign = mentions.filter((each) => !declared.has(each.split(".")[0] ?? ""));
    const [found] = declaring([...foreign, ...foreign.map((each) => packageName + each)], user, fresh);
    if (found) return [found];
  }
  return [];
}

/** All that is outside braces, with each outermost block as `{}`. Undefined if the braces do not pair. */
export function topLevelOf(code: string): string | undefined {
  let depth = 0;
  let top = "";
  for (const piece of code.split(/([{}])/)) {
    if (piece === "}" && --depth < 0) return undefined;
    if (depth === 0) top += piece;
    if (piece === "{") depth++;
  }
  return depth === 0 ? top : undefined;
}

/** One file for each class that these dotted names start with. Of two copies, the nearer to the user. */
function declaring<File extends CodeFile>(names: readonly string[], user: File, files: readonly File[]): File[] {
  const starts = new Set(names.flatMap((name) => name.split(".").map((_, at, all) => all.slice(0, at + 1).join("."))));
  const chosen = new Map<string, File>();
  for (const file of files) {
    for (const name of fullNames(file).filter((each) => starts.has(each))) {
      const rival = chosen.get(name);
      if (!rival || fit(file, name, user) > fit(rival, name, user)) chosen.set(name, file);
    }
  }
  return [...new Set(chosen.values())];
}

function fit({ path }: CodeFile, name: string, user: CodeFile): number {
  const [own, users] = [dirname(path).split("/"), dirname(user.path).split("/")];
  const differing = [...own, ""].findIndex((folder, at) => folder !== users[at]);
  const isNamedForIt = basename(stemOf(path)) === name.split(".").at(-1);
  return 4 * differing + 2 * Number(own.length === users.length) + Number(isNamedForIt);
}

function fullNames(file: CodeFile): string[] {
  const { packageName, types } = outlineOf(file);
  return types.map((type) => packageName + type);
}

function outlineOf(file: CodeFile): Outline {
  const known = outlines.get(file);
  if (known) return known;
  const { code } = file;
  const typesIn = (text: string) => [...text.matchAll(declaration)].map(([, name = ""]) => name);
  const packageName = /^\s*package\s+([^\s;]+)/.exec(code)?.[1];
  const outline = {
    packageName: packageName ? `${packageName}.` : "",
    types: typesIn(topLevelOf(code) ?? code),
    declared: new Set(typesIn(code)),
    mentions: [...new Set(code.match(/(?<![\p{L}\d_$.])[\p{L}_$][\p{L}\d_$]*(?:\.[\p{L}\d_$]+){0,9}/gu))],
  };
  outlines.set(file, outline);
  return outline;
}
