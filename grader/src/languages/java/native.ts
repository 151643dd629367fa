import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Session } from "../../core/dialogue/types.ts";
import { MachineError } from "../../core/errors.ts";
import { say as machine } from "../../core/program/machine-messages.ts";
import { say as program } from "../../core/program/messages.ts";
import { lackedFeature } from "../../core/program/newer.ts";
import { buildFailure, ProgramProblem } from "../../core/program/problem.ts";
import { runTool } from "../../runtime/native/run-tool.ts";
import type { BuildSite, Built, Toolchain } from "../../runtime/native/toolchain.ts";
import { findJdk } from "./jdk.ts";
import { say } from "./messages.ts";
import { featuresFor } from "./newer.ts";
import { probeLaunch } from "./probe.ts";

export const toolchain: Toolchain = {
  tool: findJdk,
  build: buildJava,
  async tooOldFor(errors, code) {
    if (!compileError.test(errors)) return undefined;
    return lackedFeature(featuresFor(code), { name: "Java", version: String((await findJdk()).release) }, errors, code);
  },
  whyNoMark,
  runsInVm: true,
};

const compileError = /^(?:.+\.java:\d+: )?error: /m;
/** javac repeats the line under its error. Nothing that starts like the JDK's own packages is a library. */
const missingLibrary = /error: package ((?!java\.|javax\.)[a-z]\w*\.[\w.]+) does not exist\n\s*import\b/;

async function buildJava(site: BuildSite): Promise<Built> {
  const { folder, files, packages } = site;
  const jvm = await probeLaunch(await findJdk(), site.limits);
  const classes = join(folder, "hilo-classes");
  const names = packages && existsSync(packages) ? readdirSync(packages).filter((name) => name.endsWith(".jar")) : [];
  const jars = names.map((name) => join(packages ?? "", name)).join(delimiter);
  const reads = [...jvm.reads, ...(packages && jars ? [packages] : [])];
  // An assignment that names its functions' types may ask for nothing else.
  const optional = `-Dhilo.mainIsOptional=${site.functions.some(({ signature }) => signature)}`;
  const args = [...jvm.args, optional, "hiloprobe.build.Build", classes, jars, ...files.map(({ path }) => path)];
  const { succeeded, overran, output } = await runTool({ ...jvm, args, reads, cwd: folder, keepsFiles: true }, site);
  if (!succeeded) throw whyNotBuilt(output, overran);
  return {
    launch: { ...jvm, args: [...jvm.args, "hiloprobe.play.Host", classes, jars], reads: [...reads, folder] },
    warnings: async () => output.trim(),
    prepareCall: async (shape) => ({ target: shape.names.join("|") }),
  };
}

function whyNotBuilt(output: string, overran: boolean): Error {
  if (!overran && !compileError.test(output)) return new MachineError(machine.cannotStart(output.trim().slice(0, 500)));
  const library = missingLibrary.exec(output)?.[1];
  if (!library) return buildFailure(output, overran);
  if (library.startsWith("javafx.")) return opensWindow();
  return new ProgramProblem({
    status: "error",
    diagnosis: "missing-package",
    message: program.missingPackage(library),
  });
}

/** The probe gives these two endings names that no exception can have. */
function whyNoMark({ ending, errorOutput }: Session): ProgramProblem | undefined {
  if (ending.kind !== "crashed") return undefined;
  if (ending.reason === "hilo-window") return opensWindow();
  if (ending.reason !== "hilo-fault") return undefined;
  return new ProgramProblem({ status: "error", diagnosis: "grader-fault", message: program.fault(errorOutput.trim()) });
}

function opensWindow(): ProgramProblem {
  return new ProgramProblem({ status: "error", diagnosis: "opens-window", message: say.opensWindow });
}
