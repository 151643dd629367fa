import { dirname, join, resolve } from "pathe";
import type { Compiled, Hooks } from "./compile.ts";

type Namespace = Record<string, unknown>;

export interface Suppliers extends Pick<Hooks, "looped" | "caught"> {
  files: readonly Compiled[];
  /** One of Node's modules, or a package. Throws if there is none. */
  provide(name: string, require: (specifier: string) => unknown): object;
  lack(name: string): never;
}

const stemOf = (path: string): string => path.replace(/\.[cm]?[jt]s$/i, "").toLowerCase();

/** Loads a program's modules for one game. */
export class Loader {
  readonly #commonJs = new Map<Compiled, { exports: unknown }>();
  readonly #esModules = new Map<Compiled, Namespace>();

  constructor(
    private readonly around: Suppliers,
    private readonly entry: Compiled,
  ) {}

  async run(): Promise<void> {
    const { entry } = this;
    // A TypeScript file may mix `import` with `require`, as its usual runners allow.
    if (/\.c?ts$/.test(entry.path)) {
      const module = { exports: {} };
      const require = Object.assign(this.#requireFor(entry), { main: module });
      Object.assign(globalThis, { require, module, __filename: entry.path, __dirname: dirname(entry.path) });
    }
    if (entry.isEsModule) await this.#runEsModule(entry);
    else this.#runCommonJs(entry);
  }

  #runCommonJs(file: Compiled): unknown {
    const loaded = this.#commonJs.get(file);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    this.#commonJs.set(file, module);
    const body = file.bind(
      {},
      this.#hooksFor(file, async () => {}),
    );
    body.call(module.exports, module.exports, this.#requireFor(file), module, file.path, dirname(file.path));
    return module.exports;
  }

  async #runEsModule(file: Compiled): Promise<Namespace> {
    const loaded = this.#esModules.get(file);
    if (loaded) return loaded;
    const namespace: Namespace = Object.create(null);
    const imports = Object.create(null);
    this.#esModules.set(file, namespace);
    const expose = (owner: object, name: string, get: () => unknown) =>
      Object.defineProperty(owner, name, { get, enumerable: true });
    const link: Hooks["link"] = async (getters) => {
      for (const [name, get] of Object.entries(getters)) expose(namespace, name, get);
      for (const { from, names } of file.links) {
        const other = await this.#import(from, file);
        for (const { imported, local } of names) {
          if (imported !== "*" && !(imported in other))
            throw new SyntaxError(`The requested module '${from}' does not provide an export named '${imported}'`);
          if (local !== "*") expose(imports, local, () => (imported === "*" ? other : other[imported]));
          else
            for (const name in other)
              if (name !== "default" && !(name in namespace)) expose(namespace, name, () => other[name]);
        }
      }
    };
    await file.bind(imports, this.#hooksFor(file, link))();
    return namespace;
  }

  #hooksFor(file: Compiled, link: Hooks["link"]): Hooks {
    const { path } = file;
    const meta = {
      url: `file://${encodeURI(path)}`,
      filename: path,
      dirname: dirname(path),
      main: file === this.entry,
    };
    const { looped, caught } = this.around;
    return { looped, caught, link, meta, load: (specifier) => this.#import(specifier, file) };
  }

  async #import(specifier: string, importer: Compiled): Promise<Namespace> {
    const own = this.#find(specifier, importer);
    if (own?.isEsModule) return this.#runEsModule(own);
    const value = Object(this.#requireFor(importer)(specifier));
    return new Proxy(Object.create(null), {
      has: (_, name) => name === "default" || name in value,
      get: (_, name) => (name === "default" ? value : name === "then" ? undefined : value[name]),
    });
  }

  #requireFor(importer: Compiled): (specifier: string) => unknown {
    const require = (specifier: string): unknown => {
      const own = this.#find(specifier, importer);
      if (own?.isEsModule) this.around.lack(`require("${specifier}")`);
      return own ? this.#runCommonJs(own) : this.around.provide(specifier, require);
    };
    return Object.assign(require, { main: this.#commonJs.get(this.entry) });
  }

  /** Extensions and letter case are left out of it, as TypeScript and Windows leave them out. */
  #find(specifier: string, importer: Compiled): Compiled | undefined {
    if (!specifier.startsWith(".")) return undefined;
    const stem = stemOf(resolve(dirname(importer.path), specifier));
    return this.around.files.find(({ path }) => [stem, join(stem, "index")].includes(stemOf(path)));
  }
}
