import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { parserFrom } from "../../core/syntax/parse.ts";

export const parse = parserFrom(() => {
  // V8 would spend half a second optimising a grammar after one small file, and the process would wait for it to finish.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  return import("web-tree-sitter");
}, wasmPath);

/** The bundle has its copies beside it, in dist/grammars/. The sources find them in node_modules. */
export function wasmPath(file: string): string {
  const shipped = fileURLToPath(new URL(`grammars/${basename(file)}`, import.meta.url));
  return existsSync(shipped) ? shipped : createRequire(import.meta.url).resolve(file);
}
