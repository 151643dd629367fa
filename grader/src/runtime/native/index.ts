import type { Runtime } from "../../core/program/runtime.ts";
import type { LanguageId } from "../../core/result/types.ts";
import { BuiltProgram } from "./built-program.ts";
import { parse } from "./grammars.ts";
import type { NativeLanguage } from "./toolchain.ts";
import type { Sandbox } from "./types.ts";

/** Builds programs with this machine's own tools, and runs them as its processes. */
export function nativeRuntime(languages: Readonly<Record<LanguageId, NativeLanguage>>, sandbox: Sandbox): Runtime {
  return {
    sandbox: sandbox.name,
    parse,
    tool: async (language) => (await languages[language].native()).tool(),
    build: (source, functions, options) =>
      BuiltProgram.build(source, functions, { ...options, sandbox, language: languages[source.language] }),
  };
}
