import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { defaultLimits } from "../../core/program/limits.ts";
import { cachedBuild, contentsOf } from "../../runtime/native/cached-build.ts";
import { runTool } from "../../runtime/native/run-tool.ts";
import { installationOf, type Tool } from "../../runtime/native/tools.ts";
import { noSandbox } from "../../runtime/native/types.ts";
import { say } from "../messages.ts";

const probeFolder = join(import.meta.dirname, "../../../probes/node");
const platform = `${process.platform}-${process.arch}`;
const isWindows = process.platform === "win32";

export function nodeTool(): Tool {
  const versions = ["esbuild", "typescript"].map(
    (name) => `${name} ${JSON.parse(readFileSync(join(packageFolder(name), "package.json"), "utf8")).version}`,
  );
  const version = `Node ${process.versions.node} (${versions.join(", ")})`;
  return { path: process.execPath, args: [], version, reads: installationOf(process.execPath) };
}

// Both tools are native programs behind a Node script. Starting them directly saves a Node start-up each.
export function esbuildPath(): string {
  return join(
    packageFolder(`@esbuild/${platform}`, packageFolder("esbuild")),
    isWindows ? "esbuild.exe" : "bin/esbuild",
  );
}

export function tscPath(): string {
  const folder = packageFolder(`@typescript/typescript-${platform}`, packageFolder("typescript"));
  return join(folder, isWindows ? "lib/tsc.exe" : "lib/tsc");
}

export function packageFolder(name: string, neededBy: string = import.meta.dirname): string {
  try {
    return dirname(createRequire(join(neededBy, "index.js")).resolve(`${name}/package.json`));
  } catch {
    throw new MissingTool(say.incompleteInstall(name));
  }
}

/** The probe as one file, built once. */
export async function builtProbe(): Promise<string> {
  const folder = await cachedBuild("node-probe", contentsOf(probeFolder), async (draft) => {
    const flags = ["--bundle", "--platform=node", "--target=node20.19", "--tsconfig-raw={}", "--outfile=host.cjs"];
    const args = [join(probeFolder, "host.ts"), ...flags];
    const command = { file: esbuildPath(), args, cwd: draft, keepsFiles: true, reads: [] };
    const { succeeded, output } = await runTool(command, { sandbox: noSandbox, limits: defaultLimits });
    if (!succeeded) throw new MissingTool(say.brokenCompiler("esbuild", output));
  });
  return join(folder, "host.cjs");
}
