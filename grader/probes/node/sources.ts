import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import vm from "node:vm";

const { readFileSync } = fs;

export const commonJsParameters = "exports, require, module, __filename, __dirname";

/** A file of the program, read and compiled once for all games. */
export interface Source {
  /** The student's name for it. */
  path: string;
  text: string;
  /** Absent for an ES module, which has to be compiled within each game's context. */
  script?: vm.Script;
  /** Of an ES module: V8's own form of it, which is quicker to compile. */
  cachedData?: Buffer;
}

/** A script is compiled once, so its `import()` goes through whichever game's loader is at work. */
export const dynamicImports = {
  load: (specifier: string, _importer: Source): Promise<vm.Module> => Promise.reject(new Error(specifier)),
};

export class Sources {
  /** An altered copy that takes the place of the file with its path. */
  standIn: Source | undefined;
  readonly #byStem = new Map<string, Source>();

  /** `compiled` is the JavaScript for `path`. Throws the syntax error of a file that is neither kind of module. */
  add(path: string, compiled: string): Source {
    const source = compile(path, readFileSync(compiled, "utf8").replace(/^#!/, "//"));
    this.#byStem.set(stemOf(path), source);
    return source;
  }

  /** The program's own ES modules that one of its files names in a call of `require`. */
  requiredEsModules(): Source[] {
    return [...this.#byStem.values()].flatMap((importer) =>
      [...importer.text.matchAll(/\brequire\(\s*["'`](\.[^"'`\n]*)/g)].flatMap(([, specifier = ""]) => {
        const source = this.find(specifier, importer);
        return source && !source.script ? [source] : [];
      }),
    );
  }

  /** Extensions and letter case are left out of it, as TypeScript and Windows leave them out. */
  find(specifier: string, importer: Source): Source | undefined {
    const stem = stemOf(resolve(dirname(importer.path), specifier));
    const source = this.#byStem.get(stem) ?? this.#byStem.get(join(stem, "index"));
    return source?.path === this.standIn?.path ? this.standIn : source;
  }
}

/** Like Node, goes by `.mjs` and `.cjs`, and takes any other file for CommonJS unless only an ES module could be so. */
export function compile(path: string, text: string): Source {
  try {
    if (path.endsWith(".json")) return compile(`${path}.js`, `module.exports = ${text}`);
    const source: Source = { path, text };
    source.script = new vm.Script(`(function (${commonJsParameters}) {\n${text}\n})`, {
      filename: path,
      lineOffset: -1,
      importModuleDynamically: (specifier) => dynamicImports.load(specifier, source),
    });
    if (!path.endsWith(".mjs")) return source;
    return compileEsModule(path, text);
  } catch (commonJsError) {
    if (path.endsWith(".cjs")) throw commonJsError;
    try {
      return compileEsModule(path, text);
    } catch {
      throw commonJsError;
    }
  }
}

function compileEsModule(path: string, text: string): Source {
  const module = new vm.SourceTextModule(text, { identifier: path }) as vm.Module & { createCachedData(): Buffer };
  return { path, text, cachedData: module.createCachedData() };
}

function stemOf(path: string): string {
  return path.replace(/\.[cm]?[jt]s$/i, "").toLowerCase();
}
