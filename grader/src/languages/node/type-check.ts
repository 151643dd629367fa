import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runTool } from "../../runtime/native/run-tool.ts";
import type { BuildSite } from "../../runtime/native/toolchain.ts";
import { packageFolder, tscPath } from "./tools.ts";

/** A package without types is the machine's lack, not the student's mistake. */
const aboutPackages = /error TS(2307|7016):.*'[^./'][^']*'/;

/** TypeScript is checked strictly. JavaScript is checked loosely, which still finds a misspelt name or a changed `const`. */
export async function typeErrors(site: BuildSite): Promise<string> {
  const nodeTypes = packageFolder("@types/node");
  const compilerOptions = {
    strict: /ts$/.test(site.files[0].path),
    target: "es2023",
    lib: ["esnext"],
    module: "preserve",
    moduleDetection: "force",
    allowJs: true,
    checkJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    types: [],
  };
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
  const { output } = await runTool(command, site);
  const errors = output.split(/\n(?=\S)/).filter((error) => /^\S.*\(\d+,\d+\): error TS/.test(error));
  return errors
    .filter((error) => !aboutPackages.test(error))
    .join("\n")
    .trim();
}
