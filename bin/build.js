import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as esbuild from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { copyGrammars } from "./copy-grammars.js";
import { licencesOf } from "./licences.js";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");

/** @satisfies {esbuild.BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20.19",
  external: ["esbuild"],
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  metafile: true,
  write: false,
};

/** Bundles the command and the public API into dist/. What is imported late is also set up late. */
export async function build() {
  const [command, api] = await Promise.all([
    // The body of the function that run-bundle.js calls.
    esbuild.build({
      ...shared,
      entryPoints: ["bin/main.ts"],
      format: "cjs",
      define: {
        "import.meta": "launcher.meta",
        __dirname: "launcher.meta.dirname",
        __filename: "launcher.meta.filename",
      },
      supported: { "dynamic-import": false },
      plugins: [commonJsTreeSitter, keepSourceFolders((source) => source.replaceAll("import(`", "launcher.import(`"))],
    }),
    esbuild.build({
      ...shared,
      entryPoints: ["bin/index.ts"],
      format: "esm",
      define: { __filename: "import.meta.filename" },
      banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
      plugins: [keepSourceFolders((source) => source)],
    }),
  ]);
  // Pure ASCII is read several times faster. esbuild escapes strings, but not regular expressions.
  const body = command.outputFiles[0]?.text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const code = `(function (require, launcher) {"use strict";${body}\n})`;
  const inputs = Object.keys({ ...command.metafile.inputs, ...api.metafile.inputs });
  const own = [...inputs.filter((path) => !path.includes("node_modules")), "bin/build.js"];
  mkdirSync(dist, { recursive: true });
  copyGrammars(root);
  writeFileAtomic.sync(join(dist, "LICENSES.txt"), licencesOf(root, inputs));
  writeFileAtomic.sync(join(dist, "index.js"), api.outputFiles[0]?.text ?? "");
  writeFileAtomic.sync(join(dist, "main.js"), `// ${createHash("sha256").update(code).digest("hex")}\n${code}`);
  writeFileAtomic.sync(
    join(dist, "inputs.json"),
    JSON.stringify(Object.fromEntries(own.map((path) => [path, statSync(join(root, path)).mtimeMs]))),
  );
}

/**
 * Lessons, transcripts and probes are read from beside their source files, which a bundle would forget.
 * @param {(source: string) => string} adapt
 * @returns {esbuild.Plugin}
 */
function keepSourceFolders(adapt) {
  return {
    name: "keep-source-folders",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const folder = `require("node:path").join(import.meta.dirname, ${JSON.stringify(relative(dist, dirname(path)))})`;
        return { contents: adapt(readFileSync(path, "utf8")).replaceAll("import.meta.dirname", folder), loader: "ts" };
      });
    },
  };
}

/**
 * Its ES module declares a `require` of its own, which hides the one that esbuild turns its imports into.
 * @type {esbuild.Plugin}
 */
const commonJsTreeSitter = {
  name: "common-js-tree-sitter",
  setup(bundler) {
    bundler.onResolve({ filter: /^web-tree-sitter$/ }, ({ path, kind, resolveDir }) =>
      kind === "require-call" ? undefined : bundler.resolve(path, { kind: "require-call", resolveDir }),
    );
  },
};

if (process.argv[1] === import.meta.filename) await build();
