import { readFileSync } from "node:fs";
import { dirname, extname, relative, sep } from "node:path";
import { type BuildFailure, build, type Loader, type Plugin } from "esbuild";
import { FileError } from "../../grading/config/file-error.ts";
import { COURSE_IMPORTS } from "./manifest.ts";

/** The code of a course that is written against the API, as a module for the page. Its folder is `/course` there. */
export async function courseScript(entry: string): Promise<string> {
  const folder = dirname(entry);
  const asOnThePage: Plugin = {
    name: "as-on-the-page",
    setup(bundler) {
      bundler.onResolve({ filter: /^(hilo-course|(node:)?(fs|path|url))$/ }, ({ path }) => ({
        path: path.replace("node:", ""),
        namespace: "page",
      }));
      bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({
        contents: `module.exports = { ...globalThis[Symbol.for("${COURSE_IMPORTS}")]["${path}"] };`,
      }));
      bundler.onLoad({ filter: /\.[cm]?[jt]s$/, namespace: "file" }, ({ path }) => {
        const filename = `/course/${relative(folder, path).replaceAll(sep, "/")}`;
        const meta = JSON.stringify({ dirname: dirname(filename), filename, url: `file://${encodeURI(filename)}` });
        const contents = readFileSync(path, "utf8").replace(/^\ufeff?#!/, "//");
        return { contents: `const __hiloMeta = ${meta};${contents}`, loader: extname(path).slice(-2) as Loader };
      });
    },
  };
  try {
    const { outputFiles } = await build({
      absWorkingDir: folder,
      entryPoints: [entry],
      bundle: true,
      write: false,
      format: "esm",
      minify: true,
      tsconfigRaw: {},
      logLevel: "silent",
      define: { "import.meta": "__hiloMeta" },
      plugins: [asOnThePage],
    });
    return outputFiles[0]?.text ?? "";
  } catch (error) {
    const first = (error as Partial<BuildFailure>).errors?.[0];
    if (!first) throw error;
    const advice =
      "In a browser, a course has only node:fs (to read its own files), node:path and node:url of Node's modules.";
    throw new FileError(
      { file: `${folder}/${first.location?.file}`, line: first.location?.line },
      `${first.text}. ${advice}`,
    );
  }
}
