import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import * as esbuild from "esbuild";
import { copyGrammars } from "./copy-grammars.js";

const root = join(import.meta.dirname, "..");

/**
 * Bundles the command and the public API into dist/.
 * A command that is already running loads its chunks late, so those of earlier builds stay for `graceMs`.
 */
export async function build({ graceMs = 10 * 60_000 } = {}) {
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
  retireChunks(new Set(outputFiles.map(({ path }) => basename(path))), graceMs);
}

/**
 * Chunks are named by their content, so they would pile up. dist/.retired.json says since when each has been unused.
 * @param {Set<string>} current
 * @param {number} graceMs
 */
function retireChunks(current, graceMs) {
  const list = join(root, "dist/.retired.json");
  /** @type {Record<string, number>} */
  const before = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : {};
  /** @type {Record<string, number>} */
  const kept = {};
  for (const name of readdirSync(join(root, "dist"))) {
    if (!name.endsWith(".js") || current.has(name)) continue;
    const since = before[name] ?? Date.now();
    if (Date.now() - since < graceMs) kept[name] = since;
    else rmSync(join(root, "dist", name), { force: true });
  }
  replace(list, JSON.stringify(kept));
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
