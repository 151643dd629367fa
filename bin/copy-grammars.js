import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";

/**
 * Puts the WebAssembly that `--similarity` needs in dist/grammars/, since an installed package has no grammar packages.
 * @param {string} root
 * @param {(path: string, contents: Uint8Array) => void} write
 */
export function copyGrammars(root, write) {
  const require = createRequire(join(root, "grader/package.json"));
  const folder = join(root, "dist/grammars");
  mkdirSync(folder, { recursive: true });
  for (const specifier of Object.values(require("./src/classroom/similarity/wasm-files.json"))) {
    const source = require.resolve(specifier);
    const copies = {
      [basename(source)]: source,
      [`${basename(source, ".wasm")}.LICENSE`]: join(dirname(source), "LICENSE"),
    };
    for (const [name, original] of Object.entries(copies)) {
      const [copy, contents] = [join(folder, name), readFileSync(original)];
      if (!existsSync(copy) || !contents.equals(readFileSync(copy))) write(copy, contents);
    }
  }
}
