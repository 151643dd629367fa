import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildFailure } from "../../program/problem.ts";
import { runTool, type ToolRun } from "../../runner/run-tool.ts";
import { MissingTool } from "../../runner/tools.ts";
import type { Launch } from "../../session/host.ts";
import { say } from "../messages.ts";
import type { BuildSite, Built } from "../types.ts";
import { type Dialect, findCompiler } from "./compiler.ts";
import { builtProbe, standInHeaders } from "./probe.ts";
import { type Callable, callerOf, callerTable, findCallable, preludeFor } from "./wrapper.ts";

export async function buildC(site: BuildSite, dialect: Dialect): Promise<Built> {
  const callables = site.functions.map((shape) => findCallable(site.code, shape)).filter((each) => "shape" in each);
  let included = callables;
  let build = await compile(site, dialect, "program", included);
  // A caller of ours that does not fit the student's function must not cost the build.
  if (!build.succeeded && /hilo_(call|values|result|index)|hilo-callers/.test(build.output)) {
    included = [];
    build = await compile(site, dialect, "program", included);
  }
  if (!build.succeeded) {
    await confirmCompilerWorks(site, dialect, build.output);
    throw buildFailure(tidy(build.output), build.overran);
  }
  const launch = (name: string): Launch => ({
    file: join(site.folder, `hilo-${name}`),
    args: [],
    reads: [site.folder],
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
      return { kind: /not declared|undeclared/.test(alone.output) ? "out-of-reach" : "other-parameters" };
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
  const folders = [...new Set(site.files.map(({ path }) => dirname(path)))].map((folder) => `-I./${folder}`);
  const args = [
    ...compiler.args,
    ...compiler.flags,
    ...["-Wall", "-pipe", "-fdiagnostics-color=never", ...folders, "-idirafter", standInHeaders],
    ...["-o", `hilo-${name}`, ...units, probe, "-lm", "-ldl"],
  ];
  const reads = [...compiler.reads, dirname(probe), standInHeaders];
  return runTool({ file: compiler.path, args, cwd: site.folder, keepsFiles: true, reads }, site);
}

/** Writes one wrapper for each file that is compiled on its own, and returns their names. */
function writeUnits({ files, code, folder }: BuildSite, dialect: Dialect, callables: readonly Callable[]): string[] {
  const isCpp = dialect.name === "C++";
  const allCode = code.map(({ text }) => text).join("\n");
  const allText = files.map(({ text }) => text).join("\n");
  const includes = (allText.match(/#\s*include\s*"[^"\n]*"/g) ?? []).map((line) => basename(line.split('"')[1] ?? ""));
  const units = files.filter(
    ({ path }, at) => at === 0 || !(/\.h\w*$/i.test(path) || includes.includes(basename(path))),
  );
  return units.map(({ path }, at) => {
    const isHere = (each: Callable) =>
      each.path === path || (at === 0 && !units.some((unit) => unit.path === each.path));
    const name = `hilo-unit-${at}${dialect.extension}`;
    const parts = [
      preludeFor(allCode, allText, isCpp, at === 0),
      `#include "${path}"\n#line 1 "hilo-callers"\n`,
      ...callables.map((each, index) => (isHere(each) ? callerOf(each, index, allCode) : "")),
      at === 0 && callables.length > 0 ? callerTable(callables.length, isCpp) : "",
    ];
    writeFileSync(join(folder, name), parts.join(""));
    return name;
  });
}

/** A failure that points at none of the student's code may be the compiler's own. */
async function confirmCompilerWorks(site: BuildSite, dialect: Dialect, output: string): Promise<void> {
  if (/^(?!\/|hilo-).+:\d+:\d+: error: /m.test(output)) return;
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

/** Leaves the compiler's words as the student would see them when building by hand. */
function tidy(output: string): string {
  return output
    .replace(/^(In file included| +) from hilo-unit-.*\n/gm, "")
    .replace(/^\S*ld: \S+\.o: /gm, "")
    .replace(/hilo-unit-\d+\.c(pp)?:\(\S+\): /g, "")
    .replace(/^(\.\/)+/gm, "")
    .trim();
}

function ownWarnings(output: string): string {
  const own = tidy(output.replace(/^hilo-callers:[\s\S]*/m, ""));
  return /\bwarning:/.test(own) ? own : "";
}
