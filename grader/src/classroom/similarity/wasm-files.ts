import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import wasmFiles from "./wasm-files.json" with { type: "json" };

export type Grammar = Exclude<keyof typeof wasmFiles, "parser">;

/** The bundle has its copies beside it, in dist/grammars/. The sources find them in node_modules. */
export function wasmPath(name: keyof typeof wasmFiles): string {
  const shipped = fileURLToPath(new URL(`grammars/${basename(wasmFiles[name])}`, import.meta.url));
  return existsSync(shipped) ? shipped : createRequire(import.meta.url).resolve(wasmFiles[name]);
}
