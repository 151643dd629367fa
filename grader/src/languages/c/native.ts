import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { lackedFeature } from "../../core/program/newer.ts";
import type { SourceFile } from "../../core/result/types.ts";
import type { Launch } from "../../runtime/native/host.ts";
import { runTool, type ToolRun } from "../../runtime/native/run-tool.ts";
import { writeSources } from "../../runtime/native/site.ts";
import type { BuildSite, Toolchain } from "../../runtime/native/toolchain.ts";
import { say } from "../messages.ts";
import { type Builder, buildC, type Compiled } from "./build.ts";
import { type Compiler, findCompiler } from "./compiler.ts";
import { errorInOwnCode, tidy } from "./compiler-output.ts";
import { cDialect, cppDialect, type Dialect } from "./dialect.ts";
import { headerAliases } from "./header-aliases.ts";
import { builtProbe, lendableFunctions, standInHeaders } from "./probe.ts";
import { type Shortcuts, shortcutsFor } from "./shortcuts.ts";
import { newerFeatures } from "./standards.ts";
import { prelude, wrappersOf } from "./units.ts";

export const cToolchain = toolchainFor(cDialect);
export const cppToolchain = toolchainFor(cppDialect);

function toolchainFor(dialect: Dialect): Toolchain {
  return {
    tool: () => findCompiler(dialect),
    build: async (site) => ({
      ...(await buildC(site, dialect, builderAt(site))),
      unsetVariables: () => unsetVariables(site, dialect),
    }),
    async tooOldFor(errors, code) {
      const { isClang, major } = await findCompiler(dialect);
      // Clang's own version does not tell which library it has, so its complaint is believed.
      return lackedFeature(newerFeatures, { name: "GCC", version: isClang ? "0" : String(major) }, errors, code);
    },
  };
}

function builderAt(site: BuildSite): Builder<Launch> {
  // Where the disk itself ignores letter case, an alias would replace the header.
  writeSources(
    site.folder,
    headerAliases(site.files).filter(({ path }) => !existsSync(join(site.folder, path))),
  );
  return {
    lendable: lendableFunctions(),
    compile: (dialect, name, units) => compile(site, dialect, name, units),
    async errorsIn(dialect, paths) {
      const { succeeded, output } = await runCompiler(
        site,
        await findCompiler(dialect),
        ["-fsyntax-only", ...paths],
        [],
      );
      return succeeded ? undefined : output;
    },
    blameTools: (dialect, output) => confirmCompilerWorks(site, dialect, output),
  };
}

async function compile(
  site: BuildSite,
  dialect: Dialect,
  name: string,
  wrappers: readonly SourceFile[],
): Promise<Compiled<Launch>> {
  const compiler = await findCompiler(dialect);
  const probe = await builtProbe(compiler);
  writeSources(site.folder, wrappers);
  const units = wrappers.map(({ path }) => path);
  const build = ({ args, reads }: Shortcuts) =>
    runCompiler(
      site,
      compiler,
      ["-o", `hilo-${name}`, ...units, probe, "-lm", "-ldl", "-pthread", ...args],
      [dirname(probe), ...reads],
    );
  const isPlain =
    dialect.name === "C++" &&
    units.length === 1 &&
    prelude(site, dialect, true, lendableFunctions()) === "" &&
    dialect.standard === cppDialect.standard;
  const shortcuts = await shortcutsFor(compiler, isPlain ? site.code[0]?.text : undefined);
  const quick = await build(shortcuts);
  const isFinal = quick.succeeded || quick.overran || shortcuts.args.length === 0 || errorInOwnCode.test(quick.output);
  // A compiler that is not the system's, such as conda's, links to libraries in its own folder.
  const launch = { file: join(site.folder, `hilo-${name}`), args: [], reads: [site.folder, ...compiler.reads] };
  return { ...(isFinal ? quick : await build({ args: [], reads: [] })), launch };
}

/** gcc follows a variable through branches and loops only when it optimises. */
async function unsetVariables(site: BuildSite, dialect: Dialect): Promise<string> {
  const compiler = await findCompiler(dialect);
  const units = wrappersOf(site, dialect, [], lendableFunctions());
  writeSources(site.folder, units);
  const args = [
    "-O1",
    "-S",
    ...(compiler.isClang ? ["-Wconditional-uninitialized"] : []),
    ...units.map(({ path }) => path),
  ];
  const { output } = await runCompiler(site, compiler, args, [], "-ftrivial-auto-var-init=uninitialized");
  const remarks = tidy(output).split(/\n(?=\S)/);
  return remarks.filter((remark) => /^.*warning: .*uninitialized/.test(remark)).join("\n");
}

function runCompiler(
  site: BuildSite,
  compiler: Compiler,
  args: readonly string[],
  reads: readonly string[],
  startingValues = site.zeroesVariables ? "-ftrivial-auto-var-init=zero" : undefined,
): Promise<ToolRun> {
  const folders = [...new Set(site.files.map(({ path }) => dirname(path)))].map((folder) => `-I./${folder}`);
  const always = ["-Wall", "-pipe", "-fdiagnostics-color=never", ...folders, "-idirafter", standInHeaders];
  const flags = compiler.flags.flatMap((flag) => (flag.endsWith("-init=pattern") ? (startingValues ?? flag) : flag));
  const command = {
    file: compiler.path,
    args: [...compiler.args, ...flags, ...always, ...args],
    cwd: site.folder,
    keepsFiles: true,
    reads: [...compiler.reads, standInHeaders, ...reads],
  };
  return runTool(command, site);
}

/** A failure that points at none of the student's code may be the compiler's own. */
async function confirmCompilerWorks(site: BuildSite, dialect: Dialect, output: string): Promise<void> {
  if (errorInOwnCode.test(output)) return;
  const header = dialect.name === "C" ? "stdio.h" : "iostream";
  const file = {
    path: `hilo-known-good${dialect.extension}`,
    text: `#include <${header}>\nint main(void) { return 0; }\n`,
  };
  writeFileSync(join(site.folder, file.path), file.text);
  const known = { ...site, files: [file], code: [file] } as const;
  const trial = await compile(known, dialect, "known-good", wrappersOf(known, dialect, [], []));
  if (trial.succeeded) return;
  throw new MissingTool(
    say.brokenCompiler((await findCompiler(dialect)).path, tidy(trial.output).split("\n")[0] ?? ""),
  );
}
