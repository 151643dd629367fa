import type { SourceFile } from "../../../core/result/types.ts";
import type { KitRecipe } from "../../../runtime/browser/toolchain.ts";

export const kit: KitRecipe = {
  id: "node",
  version: "the browser's JavaScript (esbuild 0.28, TypeScript 6)",
  // TypeScript 7, which the command line uses, has no build for a browser.
  packages: { "esbuild-wasm": "0.28.2", typescript: "6.0.3", "@types/node": "20.19.43", "undici-types": "6.21.0" },
  entry: 'export * as esbuild from "esbuild-wasm/esm/browser.js"; export { default as ts } from "typescript";',
  files:
    /^(esbuild-wasm\/esbuild\.wasm|typescript\/lib\/lib\.(?!dom|webworker).*\.d\.ts|(@types\/node|undici-types)\/.*(\.d\.ts|package\.json))$/,
  usedBy: "tools",
};

/** A file of the program as JavaScript, under the student's name for it. */
export interface Script extends SourceFile {
  sourceMap?: string;
}

/** What the player opens. */
export interface NodeLaunch {
  scripts: readonly Script[];
  /** For a function call: an altered copy of one of the scripts. */
  copy?: Script;
}
