import { existsSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import type { Builtins } from "./builtins.ts";
import type { Game } from "./game.ts";
import { type Realm, shareWithHost } from "./realm.ts";
import { dynamicImports, type Source, type Sources } from "./sources.ts";
import { askingStandIns, colouringStandIns } from "./stand-ins/index.ts";

export interface Suppliers {
  sources: Sources;
  builtins: Builtins;
  /** A module beside the instructor's `node_modules` whose default export is `import`. */
  importer: string;
}

/** Loads a program's modules into one game's realm. */
export class Loader {
  readonly #around: Suppliers;
  readonly #game: Game;
  readonly #realm: Realm;
  readonly #entry: Source;
  readonly #commonJs = new Map<Source, { exports: unknown }>();
  readonly #esModules = new Map<Source, vm.Module>();
  /** Node 20 crashes if one of these is collected between being linked and being evaluated. */
  readonly #keptAlive: vm.Module[] = [];
  readonly #standIns = new Map<string, unknown>();
  readonly #linkErrors = new Map<Source, unknown>();
  #sharesHost = false;

  constructor(around: Suppliers, game: Game, realm: Realm, entry: Source) {
    this.#around = around;
    this.#game = game;
    this.#realm = realm;
    this.#entry = entry;
  }

  async run(): Promise<void> {
    dynamicImports.load = async (specifier, source) => this.#evaluate(await this.#import(specifier, source));
    this.#realm.process.getBuiltinModule = ((name: string) =>
      isBuiltin(name) ? this.#provided(name, this.#entry) : undefined) as typeof process.getBuiltinModule;
    // A TypeScript file may mix `import` with `require`, as its usual runners allow.
    if (/\.c?ts$/.test(this.#entry.path)) this.#lendCommonJsNames();
    // Linking cannot be done at once, as `require` would need it to be.
    for (const source of this.#around.sources.requiredEsModules()) {
      await this.#link(this.#esModule(source)).catch((error) => this.#linkErrors.set(source, error));
    }
    if (this.#entry.script) this.#runCommonJs(this.#entry);
    else await this.#evaluate(this.#esModule(this.#entry));
  }

  #lendCommonJsNames(): void {
    const { path } = this.#entry;
    const module = { exports: {} };
    const require = Object.assign(this.#requireFor(this.#entry), { main: module });
    Object.assign(this.#realm.context, { require, module, __filename: path, __dirname: dirname(path) });
  }

  #runCommonJs(source: Source): unknown {
    const loaded = this.#commonJs.get(source);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    this.#commonJs.set(source, module);
    const body = source.script?.runInContext(this.#realm.context);
    body.call(module.exports, module.exports, this.#requireFor(source), module, source.path, dirname(source.path));
    return module.exports;
  }

  #requireEsModule(source: Source): unknown {
    const module = this.#esModule(source);
    if (this.#linkErrors.has(source)) throw this.#linkErrors.get(source);
    if (module.status === "unlinked" || hasTopLevelAwait(module)) {
      const error = new Error(`require() cannot load ${source.path}, which has to be waited for. Use import.`);
      throw Object.assign(error, { code: "ERR_REQUIRE_ASYNC_MODULE" });
    }
    // With no top-level await, it has run to its end by the time that this returns.
    if (module.status === "linked") module.evaluate().catch(() => {});
    if (module.status === "errored") throw module.error;
    return "module.exports" in module.namespace ? module.namespace["module.exports"] : module.namespace;
  }

  #requireFor(source: Source): (specifier: string) => unknown {
    const load = (specifier: string): unknown => {
      const own = specifier.startsWith(".") && this.#around.sources.find(specifier, source);
      if (own) return own.script ? this.#runCommonJs(own) : this.#requireEsModule(own);
      return this.#provided(specifier, source) ?? createRequire(this.#packageImporter())(specifier);
    };
    return Object.assign(load, { main: this.#commonJs.get(this.#entry) });
  }

  #provided(specifier: string, source: Source): unknown {
    if (!isBuiltin(specifier)) return this.#standIn(specifier);
    const name = specifier.replace(/^node:/, "");
    if (name === "process") return this.#realm.process;
    if (name === "console") return this.#realm.console;
    const module = this.#around.builtins.load(name) as object;
    if (name === "timers")
      return { ...module, ...this.#game.timers.globals, promises: this.#around.builtins.load("timers/promises") };
    return name === "module" ? { ...module, createRequire: () => this.#requireFor(source) } : module;
  }

  #standIn(name: string): unknown {
    const isProvided = () =>
      existsSync(join(dirname(this.#around.importer), "node_modules", name.replace(/\/(safe|colors)$/, "")));
    const standIns = Object.hasOwn(colouringStandIns, name) && !isProvided() ? colouringStandIns : askingStandIns;
    if (!this.#standIns.has(name) && Object.hasOwn(standIns, name)) {
      this.#standIns.set(name, standIns[name]?.(this.#game, this.#realm.context));
    }
    return this.#standIns.get(name);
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
        cachedData: source.cachedData,
        context: this.#realm.context,
        initializeImportMeta: (meta) => {
          const { path } = source;
          const main = source === this.#entry;
          Object.assign(meta, { url: pathToFileURL(path).href, filename: path, dirname: dirname(path), main });
        },
        importModuleDynamically: (specifier) => dynamicImports.load(specifier, source),
      });
    this.#esModules.set(source, module);
    return module;
  }

  async #link(module: vm.Module): Promise<void> {
    if (module.status !== "unlinked") return;
    await module.link((specifier, importer) => {
      const [source] = [...this.#esModules].find(([, each]) => each === importer) ?? [this.#entry];
      return this.#import(specifier, source);
    });
  }

  async #evaluate(module: vm.Module): Promise<vm.Module> {
    await this.#link(module);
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
    const module = new vm.SyntheticModule(
      names,
      function fill() {
        for (const name of names) this.setExport(name, name === "default" ? defaultExport : Reflect.get(exports, name));
      },
      { context: this.#realm.context },
    );
    this.#keptAlive.push(module);
    return module;
  }
}

/** Before Node 24, only the module's private half can tell. */
function hasTopLevelAwait(module: vm.Module & { hasAsyncGraph?(): boolean }): boolean {
  const key = Object.getOwnPropertySymbols(module).find(({ description }) => description === "kWrap");
  return module.hasAsyncGraph?.() ?? (key && Reflect.get(module, key).isGraphAsync?.()) ?? false;
}
