// Runs on install and before packing. It writes nothing to stdout, where `pnpm grade` is about to put its report.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");

if (!existsSync(join(root, "grader/node_modules"))) installWorkspace();
await (await import("./build.js")).build();
await (await import("./build-site.js")).buildSite();
writeDeclarations();

/** npm, installing from a git URL, fetches only the root's dependencies. The bundle needs the whole workspace's. */
function installWorkspace() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // What the outer command was asked to do, such as a global install, is not meant for this one.
  const outer = /^npm_config_(global|location|prefix|local_prefix|dry_run|omit|production|json|call|package)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  execSync(`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`, {
    cwd: root,
    // CI lets pnpm replace the node_modules that npm made without asking.
    env: { ...env, CI: "true", NODE_ENV: "development" },
    stdio: ["ignore", 2, 2],
  });
}

/** Writes the declarations that the public API reaches, and no others, to dist/types. */
function writeDeclarations() {
  const draft = join(dist, "declarations");
  rmSync(join(dist, "types"), { recursive: true, force: true });
  tsc("bin/index.ts", "--noCheck", "--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", draft);
  for (const file of tsc(join(draft, "bin/index.d.ts"), "--noEmit", "--listFilesOnly").trim().split(/\r?\n/)) {
    const path = relative(draft, file);
    if (!path.startsWith("..")) cpSync(file, join(dist, "types", path));
  }
  rmSync(draft, { recursive: true });
}

/** @param {string[]} args */
function tsc(...args) {
  const options = ["--ignoreConfig", "--strict", "--module", "nodenext", "--types", "node", "--resolveJsonModule"];
  const compiler = join(root, "node_modules/typescript/bin/tsc");
  return execFileSync(process.execPath, [compiler, ...options, "--allowImportingTsExtensions", ...args], {
    cwd: root,
    encoding: "utf8",
  });
}
