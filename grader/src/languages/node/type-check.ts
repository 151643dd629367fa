import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runTool } from "../../runtime/native/run-tool.ts";
import type { BuildSite } from "../../runtime/native/toolchain.ts";
import { ownTypeErrors, typeCheckOptions } from "./checking.ts";
import { packageFolder, tscPath } from "./tools.ts";

export async function typeErrors(site: BuildSite): Promise<string> {
  const nodeTypes = packageFolder("@types/node");
  const compilerOptions = typeCheckOptions(site.files);
  const files = [
    ...site.files.map(({ path }) => path).filter((path) => !path.endsWith(".json")),
    join(nodeTypes, "index.d.ts"),
  ];
  writeFileSync(join(site.folder, "hilo-tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  const command = {
    file: tscPath(),
    args: ["-p", "hilo-tsconfig.json", "--pretty", "false", "--singleThreaded"],
    cwd: site.folder,
    keepsFiles: true,
    reads: [dirname(tscPath()), dirname(dirname(nodeTypes)), packageFolder("undici-types", nodeTypes)],
    env: { GOGC: "400" },
  };
  return ownTypeErrors((await runTool(command, site)).output);
}
