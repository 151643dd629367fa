import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lackedFeature } from "../../core/program/newer.ts";
import { buildFailure } from "../../core/program/problem.ts";
import { runTool, type ToolRun } from "../../runtime/native/run-tool.ts";
import type { BuildSite, Built, Toolchain } from "../../runtime/native/toolchain.ts";
import { installationOf } from "../../runtime/native/tools.ts";
import { needsEsbuild } from "./checking.ts";
import { newerFeatures } from "./newer.ts";
import { builtProbe, esbuildPath, nodeTool } from "./tools.ts";
import { typeErrors } from "./type-check.ts";

export const toolchain: Toolchain = {
  tool: async () => nodeTool(),
  build: buildForNode,
  tooOldFor: async (errors, code) =>
    lackedFeature(newerFeatures, { name: "Node", version: process.versions.node }, errors, code),
  uncrashable: "Node",
  runsInVm: true,
};

async function buildForNode(site: BuildSite): Promise<Built> {
  const { folder, files, packages } = site;
  const probe = await builtProbe();
  const typed = site.code.filter(needsEsbuild).map(({ path }) => path);
  if (typed.length > 0) {
    const { succeeded, output, overran } = await stripTypes(site, typed);
    if (!succeeded) throw buildFailure(output.trim(), overran);
  }
  const javaScriptOf = (path: string) =>
    join(folder, typed.includes(path) ? `hilo-out/${path.replace(/\.\w+$/, ".js")}` : path);
  const importer = join(folder, "hilo-import.mjs");
  writeFileSync(importer, "export default (name) => import(name);\n");
  if (packages) symlinkSync(join(packages, "node_modules"), join(folder, "node_modules"));
  const paths = files.flatMap(({ path }) => [site.runsFromCopy ? `./${path}` : join(folder, path), javaScriptOf(path)]);
  return {
    launch: {
      file: process.execPath,
      args: [
        "--experimental-vm-modules",
        "--no-warnings",
        `--max-old-space-size=${Math.ceil(site.limits.memoryMb / 2)}`,
        probe,
        importer,
        ...paths,
        "--",
      ],
      reads: [
        ...installationOf(process.execPath),
        dirname(probe),
        folder,
        ...(packages ? [join(packages, "node_modules")].filter(existsSync) : []),
      ],
    },
    warnings: () => typeErrors(site),
    // Node blames the first `import` of an ES module for a mistake anywhere in it.
    async rewordSyntaxError(output) {
      if (!/import statement|'export'|await is only valid|import\.meta/.test(output)) return output;
      const check = await stripTypes(
        site,
        files.map(({ path }) => path),
      );
      return check.succeeded ? output : check.output.trim();
    },
    async prepareCall({ names }, afterSetUp) {
      const { copyThatCalls, copyThatOffers } = await import("./calling-copy.ts");
      const alter = afterSetUp ? copyThatOffers : copyThatCalls;
      for (const [index, { path, text }] of files.entries()) {
        const copy =
          names.some((name) => text.includes(name)) && alter(readFileSync(javaScriptOf(path), "utf8"), names);
        if (!copy) continue;
        const name = `hilo-${afterSetUp ? "offer" : "call"}-${names[0]}`;
        writeFileSync(join(folder, name), copy);
        // The host is already running, perhaps as another user, and a strict umask would hide the file from it.
        chmodSync(join(folder, name), 0o644);
        return { target: `${index}:${name}` };
      }
      return { kind: "missing" };
    },
  };
}

/** Each file on its own, not bundled: bundling refuses mistakes that Node only meets when it runs them. */
function stripTypes(site: BuildSite, paths: readonly string[]): Promise<ToolRun> {
  const flags = ["--outdir=hilo-out", "--outbase=.", "--sourcemap=external", "--target=node20.19", "--charset=utf8"];
  const quiet = ["--tsconfig-raw={}", "--log-level=error", "--log-limit=3", "--color=false"];
  const args = [...paths.map((path) => `./${path}`), ...flags, ...quiet];
  return runTool({ file: esbuildPath(), args, cwd: site.folder, keepsFiles: true, reads: [esbuildPath()] }, site);
}
