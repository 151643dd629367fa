import type { KitRecipe } from "../../../runtime/browser/toolchain.ts";

export const kit: KitRecipe = {
  id: "c",
  version: "Clang 22 for WebAssembly",
  packages: { "@yowasp/clang": "22.0.0-git20695-13" },
  entry: 'export { runLLVM, Exit } from "@yowasp/clang";',
  files: /^@yowasp\/clang\/gen\/llvm.*\.(wasm|tar)$/,
  usedBy: "tools",
};

/** What the player opens. */
export interface WasmLaunch {
  wasm: Uint8Array<ArrayBuffer>;
  hasCatch: boolean;
  hasLong: boolean;
}
