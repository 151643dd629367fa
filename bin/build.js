import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as esbuild from "esbuild";
import { copyGrammars } from "./copy-grammars.js";

const root = join(import.meta.dirname, "..");

/** Bundles the command and the public API into dist/. */
export async function build() {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: { main: "bin/main.ts", index: "bin/index.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: ["esbuild"],
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    plugins: [keepSourceFolders],
    metafile: true,
    write: false,
  });
  mkdirSync(join(root, "dist"), { recursive: true });
  copyGrammars(root, replace);
  // Entry points go last, so that a command started meanwhile never meets a missing chunk.
  const isEntry = (/** @type {esbuild.OutputFile} */ file) => Number(/(main|index)\.js$/.test(file.path));
  for (const file of outputFiles.toSorted((a, b) => isEntry(a) - isEntry(b))) replace(file.path, file.contents);
  const inputs = [...Object.keys(metafile.inputs).filter((path) => !path.includes("node_modules")), "bin/build.js"];
  const modified = inputs.map((path) => [path, statSync(join(root, path)).mtimeMs]);
  replace(join(root, "dist/inputs.json"), JSON.stringify(Object.fromEntries(modified)));
}

/**
 * Lessons, transcripts and probes are read from beside their source files, which a bundle would forget.
 * @type {esbuild.Plugin}
 */
const keepSourceFolders = {
  name: "keep-source-folders",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const folder = JSON.stringify(relative(join(root, "dist"), dirname(path)));
      const contents = readFileSync(path, "utf8").replaceAll(
        "import.meta.dirname",
        `require("node:path").join(import.meta.dirname, ${folder})`,
      );
      return { contents, loader: "ts" };
    });
  },
};

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
function replace(path, contents) {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

if (process.argv[1] === import.meta.filename) await build();
