// Bundles the page that `hilo site` writes, and its workers, into dist/site/. A course and the compilers come later.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import * as esbuild from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { licencesOf } from "./licences.js";

const root = join(import.meta.dirname, "..");
const source = join(root, "grader/src");
const target = join(root, "dist/site");
/** @param {string} path */
const fromRoot = (path) => relative(root, path).replaceAll(sep, "/");

/** @satisfies {esbuild.BuildOptions} */
const shared = {
  absWorkingDir: root,
  outdir: target,
  bundle: true,
  platform: "browser",
  target: "es2023",
  format: "iife",
  minify: true,
  lineLimit: 200,
  legalComments: "none",
  metafile: true,
  write: false,
  logLevel: "error",
};

const stamp = join(root, "dist/site-inputs.json");
/** @param {string[]} paths */
const datesOf = (paths) =>
  JSON.stringify(paths.map((path) => [path, statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs]));

function isFresh() {
  const dates = existsSync(stamp) && existsSync(target) ? readFileSync(stamp, "utf8") : undefined;
  return dates !== undefined && dates === datesOf(JSON.parse(dates).map((/** @type {string[]} */ [path]) => path));
}

export async function buildSite() {
  const builds = await Promise.all([buildPage(), ...["c", "node", "python"].map(buildWorkers)]);
  mkdirSync(target, { recursive: true });
  for (const { path, contents } of builds.flatMap(({ outputFiles }) => outputFiles))
    writeFileAtomic.sync(join(target, basename(path)), Buffer.from(contents), { fsync: false });
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)).filter((path) => !path.includes(":"));
  writeFileAtomic.sync(join(target, "LICENSES.txt"), licencesOf(root, inputs), { fsync: false });
  const probes = readdirSync(join(root, "grader/probes"), { recursive: true, encoding: "utf8" }).map(
    (path) => `grader/probes/${path}`,
  );
  const own = inputs.filter((path) => !path.includes("node_modules"));
  writeFileAtomic.sync(stamp, datesOf([...own, ...probes, "bin/build-site.js", "pnpm-lock.yaml"]), { fsync: false });
}

function buildPage() {
  const standIns = join(source, "web/node");
  return esbuild.build({
    ...shared,
    entryPoints: {
      page: "bin/site.ts",
      style: "grader/src/web/style.css",
      offline: "grader/src/web/offline-worker.ts",
    },
    inject: [join(standIns, "process.ts")],
    define: { "import.meta.url": '"file:///"' },
    plugins: [
      replacing([[/\/full\/course\.ts$/, () => join(standIns, "full-course.ts")]]),
      withoutNode(standIns),
      sourceFolders,
    ],
  });
}

/** @param {string} language */
function buildWorkers(language) {
  const folder = join(source, "languages", language, "browser");
  const roles = ["tools", "player"].filter((role) => readdirSync(folder).includes(`${role}.ts`));
  /** @param {string} name */
  const module = (name) => () => join(folder, "modules", name);
  return esbuild.build({
    ...shared,
    entryPoints: Object.fromEntries(roles.map((role) => [`${language}-${role}`, join(folder, `${role}.ts`)])),
    define: { PROBE_FILES: JSON.stringify(textsUnder(join(root, "grader/probes", language))) },
    plugins: [
      replacing([
        [/^\.\/channel\.ts$/, () => join(folder, "channel.ts")],
        [/^node:stream$/, () => "readable-stream"],
        [/^node:(vm|module)$/, module("probe-needs.ts")],
        [/^node:(fs|util|readline)$/, (name) => module(`${name.slice("node:".length)}.ts`)()],
        [/^process\/$/, module("process.ts")],
      ]),
    ],
  });
}

/**
 * Puts other modules in the place of some.
 * @param {[RegExp, (name: string) => string][]} rules
 * @returns {esbuild.Plugin}
 */
function replacing(rules) {
  return {
    name: "replacing",
    setup(bundler) {
      for (const [filter, replace] of rules) {
        bundler.onResolve({ filter }, ({ path, kind }) => bundler.resolve(replace(path), { kind, resolveDir: source }));
      }
    },
  };
}

/**
 * What only the command line can use is imported by code that the page shares, but never called there. So each such
 * module has only what its stand-in in this folder has, if it has one.
 * @param {string} standIns
 * @returns {esbuild.Plugin}
 */
function withoutNode(standIns) {
  return {
    name: "without-node",
    setup(bundler) {
      const filter = /^node:|^(esbuild|write-file-atomic|execa|fs\/promises|module)$|\/native(\.ts$|\/)/;
      bundler.onResolve({ filter }, ({ path }) => ({ path: path.replace("node:", ""), namespace: "absent" }));
      bundler.onLoad({ filter: /./, namespace: "absent" }, ({ path }) => ({
        contents: readdirSync(standIns).includes(`${path}.ts`)
          ? `module.exports = require("./${path}.ts");`
          : "module.exports = {};",
        resolveDir: standIns,
      }));
    },
  };
}

/**
 * The page has a course's files in memory, where they lie as they do in an installation at `/`.
 * @type {esbuild.Plugin}
 */
const sourceFolders = {
  name: "source-folders",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/, namespace: "file" }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(
        "import.meta.dirname",
        JSON.stringify(`/${fromRoot(dirname(path))}`),
      ),
      loader: "ts",
    }));
  },
};

/** @param {string} folder */
function textsUnder(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => !path.includes("__pycache__") && statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]));
}

if (process.argv[1] === import.meta.filename && !isFresh()) await buildSite();
