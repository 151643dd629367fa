import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { defaultLimits } from "../../core/program/limits.ts";
import { lackedFeature } from "../../core/program/newer.ts";
import { cachedBuild, contentsOf } from "../../runtime/native/cached-build.ts";
import { runTool } from "../../runtime/native/run-tool.ts";
import type { BuildSite, Built, Toolchain } from "../../runtime/native/toolchain.ts";
import { askTool, findOnPath, type Tool } from "../../runtime/native/tools.ts";
import { noSandbox } from "../../runtime/native/types.ts";
import { say } from "../messages.ts";
import { newerFeatures } from "./newer.ts";

export const toolchain: Toolchain = {
  tool: findPython,
  build: buildPython,
  async tooOldFor(errors, code) {
    const version = (await findPython()).version.replace("Python ", "");
    return lackedFeature(newerFeatures, { name: "Python", version }, errors, code);
  },
};

const probeFolder = join(import.meta.dirname, "../../../probes/python/hilo_probe");

// No site packages, no user's settings and no random hashing, so that marks do not depend on the machine.
const isolated = ["-S", "-s", "-B", "-X", "utf8"];

async function findPython(): Promise<Tool> {
  if (process.platform === "win32") throw new MissingTool(say.needsWsl("Python"));
  const question =
    "import sys; assert sys.version_info >= (3, 9); print(sys.version.split()[0], sys.base_prefix, sys._base_executable, sep='\\n')";
  const onPath = findOnPath("python3") ?? findOnPath("python");
  // A version manager's shim stays the same while the Python behind it comes and goes.
  for (const attempt of [undefined, Date.now()]) {
    const answer = onPath && (await askTool(onPath, ["-c", question], attempt));
    const [version, prefix = "", path = ""] = answer?.split("\n") ?? [];
    if (existsSync(path)) return { path, args: [], version: `Python ${version}`, reads: [prefix, dirname(path)] };
  }
  throw new MissingTool(say.noPython);
}

async function buildPython({ folder, files, packages, runsFromCopy }: BuildSite): Promise<Built> {
  const tool = await findPython();
  const probe = await compiledProbe(tool);
  const start = `import sys; sys.path[0] = ${JSON.stringify(probe)}; from hilo_probe.host import main; main()`;
  return {
    launch: {
      file: tool.path,
      args: [
        ...isolated,
        "-c",
        start,
        runsFromCopy ? "." : folder,
        packages ?? "",
        ...files.map(({ path }) => path),
        "--",
      ],
      reads: [...tool.reads, probe, folder, ...(packages ? [packages] : [])],
      env: { PYTHONHASHSEED: "0" },
    },
    prepareCall: async ({ names }) => ({ target: names.join("|") }),
  };
}

/** A copy with its bytecode, which could not be kept beside a read-only installation. */
function compiledProbe(tool: Tool): Promise<string> {
  const inputs = [tool.version, contentsOf(probeFolder)];
  return cachedBuild("python-probe", inputs, async (draft) => {
    cpSync(probeFolder, join(draft, "hilo_probe"), { recursive: true });
    const command = { file: tool.path, args: ["-m", "compileall", "-q", "."], cwd: draft, keepsFiles: true, reads: [] };
    await runTool(command, { sandbox: noSandbox, limits: defaultLimits });
  });
}
