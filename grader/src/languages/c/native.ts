import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MissingTool } from "../../core/errors.ts";
import { lackedFeature } from "../../core/program/newer.ts";
import { buildFailure, ProgramProblem } from "../../core/program/problem.ts";
import type { SourceFile } from "../../core/result/types.ts";
import type { Launch } from "../../runtime/native/host.ts";
import { runTool, type ToolRun } from "../../runtime/native/run-tool.ts";
import type { BuildSite, Built, Toolchain } from "../../runtime/native/toolchain.ts";
import { say } from "../messages.ts";
import { type Compiler, cDialect, cppDialect, type Dialect, findCompiler } from "./compiler.ts";
import { errorInOwnCode, missingLibraryIn, ownWarnings, tidy } from "./compiler-output.ts";
import { writeHeaderAliases } from "./header-aliases.ts";
import { flushesAsOnLinux, headersTakenForGranted, preludeFor } from "./prelude.ts";
import { builtProbe, lendableFunctions, standInHeaders } from "./probe.ts";
import { type Shortcuts, shortcutsFor } from "./shortcuts.ts";
import { newerFeatures, otherStandardFor } from "./standards.ts";
import { type Callable, callerOf, callerTable, findCallable } from "./wrapper.ts";

const textOf = (files: readonly SourceFile[]): string => files.map(({ text }) => text).join("\n");

export const cToolchain = toolchainFor(cDialect);
export const cppToolchain = toolchainFor(cppDialect);

function toolchainFor(dialect: Dialect): Toolchain {
  return {
    tool: () => findCompiler(dialect),
    build: (site) => buildC(site, dialect),
    async tooOldFor(errors, code) {
      const { isClang, major } = await findCompiler(dialect);
      // Clang's own version does not tell which library it has, so its complaint is believed.
      return lackedFeature(newerFeatures, { name: "GCC", version: isClang ? "0" : String(major) }, errors, code);
    },
  };
}

/** Tries what else the student's own compiler may have done, before the program is said not to build. */
async function buildC(site: BuildSite, dialect: Dialect): Promise<Built> {
  writeHeaderAliases(site.folder, site.files);
  const tried: ProgramProblem[] = [];
  for (let next: Dialect | undefined = dialect; next; ) {
    try {
      return await buildAs(site, next);
    } catch (error) {
      if (!(error instanceof ProgramProblem)) throw error;
      tried.push(error);
      const output = error.details.toolOutput ?? "";
      const library = missingLibraryIn(output);
      if (library)
        throw new ProgramProblem({
          status: "error",
          diagnosis: "missing-package",
          message: say.missingLibrary(library),
        });
      const headers: string[] = next.name === "C++" && !next.headers ? headersTakenForGranted(output) : [];
      if (headers.length > 0) next = { ...next, headers };
      else next = next.standard === dialect.standard ? otherStandardFor(next, output, textOf(site.code)) : undefined;
    }
  }
  // The try that got furthest shows the student's own mistake, and not something that is only new.
  const errorsIn = ({ details }: ProgramProblem): number => details.toolOutput?.split(" error: ").length ?? 0;
  throw tried.reduce((best, each) => (errorsIn(each) < errorsIn(best) ? each : best));
}

async function buildAs(site: BuildSite, dialect: Dialect): Promise<Built> {
  const callables = site.functions.map((shape) => findCallable(site.code, shape)).filter((each) => "shape" in each);
  let included = callables;
  let build = await compile(site, dialect, "program", included);
  // A caller of ours that does not fit the student's function must not cost the build.
  if (!build.succeeded && /hilo_(call|values|result|index)|hilo-callers/.test(build.output)) {
    included = [];
    build = await compile(site, dialect, "program", included);
  }
  if (!build.succeeded) {
    // A brace that is never closed is reported at the end of our wrapper, where the student cannot look.
    const output = (build.output.includes("hilo-callers") && (await errorsUnwrapped(site, dialect))) || build.output;
    await confirmCompilerWorks(site, dialect, output);
    throw buildFailure(tidy(output), build.overran);
  }
  // A compiler that is not the system's, such as conda's, links to libraries in its own folder.
  const { reads } = await findCompiler(dialect);
  const launch = (name: string): Launch => ({
    file: join(site.folder, `hilo-${name}`),
    args: [],
    reads: [site.folder, ...reads],
  });
  return {
    launch: launch("program"),
    warnings: async () => ownWarnings(build.output),
    async prepareCall(shape) {
      const callable = findCallable(site.code, shape);
      if (!("shape" in callable)) return callable;
      const index = included.findIndex((each) => each.name === callable.name && each.shape.arity === shape.arity);
      if (index >= 0) return { target: String(index) };
      const name = `call-${callable.name}`;
      const alone = await compile(site, dialect, name, [callable]);
      if (alone.succeeded) return { target: "0", launch: launch(name) };
      return {
        kind: /not declared|undeclared|undefined reference/.test(alone.output) ? "out-of-reach" : "other-parameters",
      };
    },
  };
}

async function compile(
  site: BuildSite,
  dialect: Dialect,
  name: string,
  callables: readonly Callable[],
): Promise<ToolRun> {
  const compiler = await findCompiler(dialect);
  const probe = await builtProbe(compiler);
  const units = writeUnits(site, dialect, callables);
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
    prelude(site, dialect, true) === "" &&
    dialect.standard === cppDialect.standard;
  const shortcuts = await shortcutsFor(compiler, isPlain ? site.code[0]?.text : undefined);
  const quick = await build(shortcuts);
  const isFinal = quick.succeeded || quick.overran || shortcuts.args.length === 0 || errorInOwnCode.test(quick.output);
  return isFinal ? quick : build({ args: [], reads: [] });
}

async function errorsUnwrapped(site: BuildSite, dialect: Dialect): Promise<string | undefined> {
  const paths = unitsOf(site.files).map(({ path }) => `./${path}`);
  const { succeeded, output } = await runCompiler(site, await findCompiler(dialect), ["-fsyntax-only", ...paths], []);
  return succeeded ? undefined : output;
}

function runCompiler(
  site: BuildSite,
  compiler: Compiler,
  args: readonly string[],
  reads: readonly string[],
): Promise<ToolRun> {
  const folders = [...new Set(site.files.map(({ path }) => dirname(path)))].map((folder) => `-I./${folder}`);
  const always = ["-Wall", "-pipe", "-fdiagnostics-color=never", ...folders, "-idirafter", standInHeaders];
  const command = {
    file: compiler.path,
    args: [...compiler.args, ...compiler.flags, ...always, ...args],
    cwd: site.folder,
    keepsFiles: true,
    reads: [...compiler.reads, standInHeaders, ...reads],
  };
  return runTool(command, site);
}

/** The files that are compiled on their own, rather than included by another. */
function unitsOf(files: readonly SourceFile[]): SourceFile[] {
  const includes = (textOf(files).match(/#\s*include\s*"[^"\n]*"/g) ?? []).map((line) =>
    basename(line.split('"')[1] ?? ""),
  );
  return files.filter(({ path }, at) => at === 0 || !(/\.h\w*$/i.test(path) || includes.includes(basename(path))));
}

function prelude({ files, code }: BuildSite, dialect: Dialect, isEntry: boolean): string {
  const headers = (dialect.headers ?? []).map((header) => `#include <${header}>\n`);
  return (
    headers.join("") + preludeFor(textOf(code), textOf(files), dialect.name === "C++", isEntry, lendableFunctions())
  );
}

/** Writes one wrapper for each unit, and returns their names. */
function writeUnits(site: BuildSite, dialect: Dialect, callables: readonly Callable[]): string[] {
  const { files, code, folder } = site;
  const units = unitsOf(files);
  return units.map(({ path }, at) => {
    const isHere = (each: Callable) =>
      each.path === path || (at === 0 && !units.some((unit) => unit.path === each.path));
    const name = `hilo-unit-${at}${dialect.extension}`;
    const parts = [
      prelude(site, dialect, at === 0),
      flushesAsOnLinux(code.find((file) => file.path === path)?.text ?? "", dialect.name === "C++"),
      `#include "${path}"\n#line 1 "hilo-callers"\n`,
      ...callables.map((each, index) =>
        isHere(each) ? callerOf(each, index, textOf(code), dialect.name === "C++") : "",
      ),
      at === 0 && callables.length > 0 ? callerTable(callables.length, dialect.name === "C++") : "",
    ];
    writeFileSync(join(folder, name), parts.join(""));
    return name;
  });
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
  const trial = await compile({ ...site, files: [file], code: [file] }, dialect, "known-good", []);
  if (trial.succeeded) return;
  throw new MissingTool(
    say.brokenCompiler((await findCompiler(dialect)).path, tidy(trial.output).split("\n")[0] ?? ""),
  );
}
