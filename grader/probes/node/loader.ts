import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import type { Builtins } from "./builtins.ts";
import type { Game } from "./game.ts";
import { type Realm, shareWithHost } from "./realm.ts";
import type { Source, Sources } from "./sources.ts";
import { standIns } from "./stand-ins.ts";

export interface Surroundings {
  sources: Sources;
  builtins: Builtins;
  /** A module beside the instructor's `node_modules` whose default export is `import`. */
  importer: string;
}

/** Loads a program's modules into one game's realm. */
export class Loader {
  readonly #around: Surroundings;
  readonly #game: Game;
  readonly #realm: Realm;
  readonly #entry: Source;
  readonly #commonJs = new Map<Source, { exports: unknown }>();
  readonly #esModules = new Map<Source, vm.Module>();
  #sharesHost = false;

  constructor(around: Surroundings, game: Game, realm: Realm, entry: Source) {
    this.#around = around;
    this.#game = game;
    this.#realm = realm;
    this.#entry = entry;
  }

  async run(): Promise<void> {
    // A TypeScript file may mix `import` with `require`, as its usual runners allow.
    if (/\.ts$/.test(this.#entry.path)) this.#realm.context.require = this.#requireFor(this.#entry);
    if (this.#entry.script) this.#runCommonJs(this.#entry);
    else await this.#evaluate(this.#esModule(this.#entry));
  }

  #runCommonJs(source: Source): unknown {
    const loaded = this.#commonJs.get(source);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    this.#commonJs.set(source, module);
    const body = source.script?.runInContext(this.#realm.context);
    if (!body) throw new Error(`require() of ES Module ${source.path} is not supported. Use import.`);
    body.call(module.exports, module.exports, this.#requireFor(source), module, source.path, dirname(source.path));
    return module.exports;
  }

  #requireFor(source: Source): (specifier: string) => unknown {
    const load = (specifier: string): unknown => {
      const own = specifier.startsWith(".") && this.#around.sources.find(specifier, source);
      if (own) return this.#runCommonJs(own);
      return this.#provided(specifier, source) ?? createRequire(this.#packageImporter())(specifier);
    };
    return Object.assign(load, { main: this.#commonJs.get(this.#entry) });
  }

  #provided(specifier: string, source: Source): unknown {
    if (!isBuiltin(specifier))
      return Object.hasOwn(standIns, specifier) ? standIns[specifier]?.(this.#game) : undefined;
    const name = specifier.replace(/^node:/, "");
    if (name === "process") return this.#realm.process;
    if (name === "console") return this.#realm.console;
    const module = this.#around.builtins.load(name) as object;
    if (name === "timers") return { ...module, ...this.#game.timers.globals };
    return name === "module" ? { ...module, createRequire: () => this.#requireFor(source) } : module;
  }

  #packageImporter(): string {
    const { builtins, importer } = this.#around;
    if (!this.#sharesHost) {
      this.#sharesHost = true;
      builtins.usedStatefulModule = true;
      for (const name of ["readline", "fs", "crypto"]) builtins.load(name);
      shareWithHost(this.#game, this.#realm);
    }
    return importer;
  }

  #esModule(source: Source): vm.Module {
    const module =
      this.#esModules.get(source) ??
      new vm.SourceTextModule(source.text, {
        identifier: source.path,
        context: this.#realm.context,
        initializeImportMeta: (meta) => {
          const { path } = source;
          const main = source === this.#entry;
          Object.assign(meta, { url: pathToFileURL(path).href, filename: path, dirname: dirname(path), main });
        },
        importModuleDynamically: async (specifier) => this.#evaluate(await this.#import(specifier, source)),
      });
    this.#esModules.set(source, module);
    return module;
  }

  async #evaluate(module: vm.Module): Promise<vm.Module> {
    if (module.status === "unlinked") {
      await module.link((specifier, importer) => {
        const [source] = [...this.#esModules].find(([, each]) => each === importer) ?? [this.#entry];
        return this.#import(specifier, source);
      });
    }
    await module.evaluate();
    return module;
  }

  async #import(specifier: string, source: Source): Promise<vm.Module> {
    const own = specifier.startsWith(".") && this.#around.sources.find(specifier, source);
    if (own && !own.script) return this.#esModule(own);
    const value = own ? this.#runCommonJs(own) : this.#provided(specifier, source);
    if (value !== undefined) return this.#moduleOf(value as object, value);
    const namespace = await (await import(pathToFileURL(this.#packageImporter()).href)).default(specifier);
    return this.#moduleOf(namespace, namespace.default);
  }

  #moduleOf(exports: object, defaultExport: unknown): vm.Module {
    const inherited = exports === this.#realm.process ? Object.keys(process) : [];
    const names = [...new Set([...Object.keys(exports), ...inherited, "default"])];
    return new vm.SyntheticModule(
      names,
      function fill() {
        for (const name of names) this.setExport(name, name === "default" ? defaultExport : Reflect.get(exports, name));
      },
      { context: this.#realm.context },
    );
  }
}
