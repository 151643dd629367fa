import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { defaultLimits } from "../../core/program/limits.ts";
import { cachedBuild, contentsOf } from "../../runtime/native/cached-build.ts";
import { runTool } from "../../runtime/native/run-tool.ts";
import { noSandbox } from "../../runtime/native/types.ts";
import { say } from "../messages.ts";
import type { Compiler } from "./compiler.ts";
import { lendableIn } from "./units.ts";

const probeFolder = join(import.meta.dirname, "../../../probes/c");
export const standInHeaders = join(probeFolder, "include");

/** The functions of other platforms that `hilo_elsewhere.h` defines on request. */
export function lendableFunctions(): string[] {
  return lendableIn(readFileSync(join(standInHeaders, "hilo_elsewhere.h"), "utf8"));
}

/** The probe's object file, built once for each compiler. */
export async function builtProbe(compiler: Compiler): Promise<string> {
  const inputs = [compiler.path, compiler.args, compiler.version, contentsOf(probeFolder)];
  const folder = await cachedBuild("c-probe", inputs, (draft) =>
    compileOurOwn(compiler, ["-x", "c", "-std=gnu17", "-O1", "-fPIC", "-c", join(probeFolder, "probe.c")], draft),
  );
  return join(folder, "probe.o");
}

/** Builds code of ours that is known to be right, so that a failure is the compiler's. */
export async function compileOurOwn(compiler: Compiler, args: readonly string[], folder: string): Promise<void> {
  const command = { file: compiler.path, args: [...compiler.args, ...args], cwd: folder, keepsFiles: true, reads: [] };
  const { succeeded, output } = await runTool(command, { sandbox: noSandbox, limits: defaultLimits });
  if (!succeeded) throw new MissingTool(say.brokenCompiler(compiler.path, output.trim().split("\n")[0] ?? ""));
}
