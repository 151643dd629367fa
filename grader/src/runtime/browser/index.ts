import type { Language } from "../../core/program/language.ts";
import type { Runtime } from "../../core/program/runtime.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { parserFrom } from "../../core/syntax/parse.ts";
import { BrowserProgram } from "./browser-program.ts";
import { cannotCheck } from "./lacks.ts";
import type { BrowserToolchain } from "./toolchain.ts";
import { type Supplies, Workshop } from "./workshop.ts";

/** Builds programs with tools compiled to WebAssembly, and runs them in workers of the page's. */
export class BrowserTools {
  readonly #workshops = new Map<string, Workshop>();
  readonly #parse = parserFrom(
    () => import("web-tree-sitter"),
    (file) => this.supplies.grammarUrl(file),
  );

  constructor(
    private readonly languages: Readonly<Record<LanguageId, Language>>,
    private readonly toolchains: Readonly<Partial<Record<LanguageId, BrowserToolchain>>>,
    private readonly supplies: Supplies,
  ) {}

  /** A runtime for one piece of work, which `signal` calls off. */
  runtime(signal?: AbortSignal): Runtime {
    return {
      sandbox: "none",
      parse: this.#parse,
      tool: async (language) => ({ version: this.#toolsOf(language).toolchain.kit.version }),
      build: async (source, functions, options) =>
        BrowserProgram.build(source, functions, {
          ...options,
          ...this.#toolsOf(source.language),
          language: this.languages[source.language],
          signal,
        }),
    };
  }

  /** Downloads and starts what the language needs. */
  async load(language: LanguageId): Promise<void> {
    await this.#toolsOf(language).workshop.warmUp();
  }

  #toolsOf(language: LanguageId): { toolchain: BrowserToolchain; workshop: Workshop } {
    const toolchain = this.toolchains[language];
    if (!toolchain) throw cannotCheck({ lacks: "language", name: this.languages[language].name });
    const workshop = this.#workshops.get(toolchain.kit.id) ?? new Workshop(toolchain.kit, this.supplies);
    this.#workshops.set(toolchain.kit.id, workshop);
    return { toolchain, workshop };
  }
}
