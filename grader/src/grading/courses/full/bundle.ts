import { readFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildFailure, build, type Loader, type Plugin } from "esbuild";
import * as api from "../../../core/api.ts";
import { suggest } from "../../../core/text/nearest.ts";
import { FileError } from "../../config/file-error.ts";

export interface Bundle {
  code: string;
  sourceMap: string;
  /** The course's own source files, entry point first. */
  sources: { file: string; text: string }[];
}

const apiName = "hilo-course";
const apiKey = "hilo-course.api";

/** Bundles a course in memory, against the API of the grader that is running rather than any installed copy. */
export async function bundleCourse(entry: string): Promise<Bundle> {
  Object.assign(globalThis, { [Symbol.for(apiKey)]: api });
  const sources: Bundle["sources"] = [];
  const { outputFiles } = await build({
    absWorkingDir: dirname(entry),
    entryPoints: [entry],
    outfile: "course.mjs",
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    sourcemap: "external",
    logLevel: "silent",
    tsconfigRaw: {},
    define: { "import.meta": "__hiloMeta" },
    banner: { js: `const require = (await import("node:module")).createRequire(${JSON.stringify(entry)});` },
    plugins: [runningApi, ownFolders(sources)],
  }).catch((error: unknown) => {
    throw explain(error, entry);
  });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return { code: output(".mjs"), sourceMap: output(".map"), sources };
}

const runningApi: Plugin = {
  name: "running-api",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^${apiName}$`) }, () => ({ path: apiName, namespace: "hilo" }));
    bundler.onLoad({ filter: /./, namespace: "hilo" }, () => ({
      contents: `export const { ${Object.keys(api).join(", ")} } = globalThis[Symbol.for("${apiKey}")];`,
    }));
  },
};

/** Gives each file an `import.meta` of its own, on its first line so that line numbers stay as they are. */
function ownFolders(sources: Bundle["sources"]): Plugin {
  return {
    name: "own-folders",
    setup(bundler) {
      bundler.onLoad({ filter: /\.([cm]?[jt]s|json)$/, namespace: "file" }, ({ path }) => {
        const text = new TextDecoder().decode(readFileSync(path)).replace(/^#!/, "//");
        if (!path.includes("node_modules")) sources.push({ file: path, text });
        if (path.endsWith(".json")) return { contents: text, loader: "json" };
        const meta = JSON.stringify({ dirname: dirname(path), filename: path, url: pathToFileURL(path).href });
        const contents = text.includes("import.meta") ? `const __hiloMeta = ${meta};${text}` : text;
        return { contents, loader: extname(path).slice(-2) as Loader };
      });
    },
  };
}

function explain(error: unknown, entry: string): unknown {
  const first = (error as Partial<BuildFailure>).errors?.[0];
  if (!first) return error;
  const place = { file: resolve(dirname(entry), first.location?.file ?? entry), line: first.location?.line };
  const unknown = first.text.match(/^No matching export in "hilo:.*" for import "(.*)"/)?.[1];
  if (unknown) return new FileError(place, `${apiName} has no "${unknown}". ${suggest(unknown, Object.keys(api))}`);
  const fix = first.text.startsWith("Could not resolve")
    ? `Check the path, or install the package in the course's folder. The grader's API is "${apiName}".`
    : "Correct the code on this line.";
  return new FileError(place, `${first.text}. ${fix}`);
}
