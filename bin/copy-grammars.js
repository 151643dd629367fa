import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";

/**
 * Puts the parser's WebAssembly in dist/grammars/, since an installed package has no grammar packages.
 * @param {string} root
 */
export function copyGrammars(root) {
  const require = createRequire(join(root, "grader/package.json"));
  const folder = join(root, "dist/grammars");
  mkdirSync(folder, { recursive: true });
  const languages = join(root, "grader/src/languages");
  const grammars = readdirSync(languages)
    .map((name) => join(languages, name, "grammar.json"))
    .filter(existsSync)
    .map((path) => require(path));
  for (const specifier of ["web-tree-sitter/web-tree-sitter.wasm", ...grammars]) {
    const source = require.resolve(specifier);
    const copies = {
      [basename(source)]: source,
      [`${basename(source, ".wasm")}.LICENSE`]: join(dirname(source), "LICENSE"),
    };
    for (const [name, original] of Object.entries(copies)) {
      const [copy, contents] = [join(folder, name), readFileSync(original)];
      if (!existsSync(copy) || !contents.equals(readFileSync(copy))) writeFileAtomic.sync(copy, contents);
    }
  }
}
