import { dirname } from "pathe";
import type { SourceFile } from "../../../core/result/types.ts";
import { cannotCheck } from "../../../runtime/browser/lacks.ts";
import type { BrowserToolchain, BuildSite, Caller } from "../../../runtime/browser/toolchain.ts";
import { type Builder, buildC, type Compiled } from "../build.ts";
import { tidy } from "../compiler-output.ts";
import { definitionsIn } from "../definitions.ts";
import { cDialect, cppDialect, type Dialect, flagsFor } from "../dialect.ts";
import { headerAliases } from "../header-aliases.ts";
import { heavyHeaderOf } from "../prelude.ts";
import { lendableIn, textOf } from "../units.ts";
import { hasLong, lackInCode, lackInErrors, systemFunctions, warningOfChance } from "./differences.ts";
import { kit, type WasmLaunch } from "./kit.ts";
import type { ClangRun, Probe } from "./tools.ts";

const CLANG_MAJOR = 22;
const STACK_BYTES = 8 << 20;
/** The player's own, which wasi/unit.c and wasi/system.h declare. */
const playerFunctions = "pipe close receive write copy_descriptor look_at_clock aborted thrown".split(" ");

export const cToolchain = toolchainFor(cDialect);
export const cppToolchain = toolchainFor(cppDialect);

function toolchainFor(dialect: Dialect): BrowserToolchain {
  return {
    kit,
    hasUnsetVariables: true,
    async build(site, tools) {
      const lack = lackInCode(textOf(site.code));
      if (lack) throw cannotCheck(lack);
      const built = await buildC(site, dialect, await builderFor(site, tools));
      const warning = warningOfChance(await built.warnings());
      if (warning) throw cannotCheck({ lacks: "chance" }, warning);
      return built;
    },
  };
}

async function builderFor(site: BuildSite, tools: Caller): Promise<Builder<WasmLaunch>> {
  const probe = await tools<Probe>("describeProbe");
  const code = textOf(site.code);
  const mayLack = [
    ...playerFunctions.map((name) => `hilo_${name}`),
    ...systemFunctions,
    ...probe.passedOn.flatMap((name) => [name, `__real_${name}`]),
  ];
  const run = async (dialect: Dialect, args: readonly string[], units: readonly SourceFile[]): Promise<ClangRun> => {
    const files = [
      ...site.files,
      ...headerAliases(site.files),
      ...units,
      { path: "hilo-imports", text: mayLack.join("\n") },
    ];
    const flags = [dialect.name === "C" ? "clang" : "clang++", ...compilerFlags(site, dialect)];
    const contents = files.map(({ path, text }) => [path, text]);
    const isPlain = dialect === cppDialect && units.length === 1 && units[0]?.text.startsWith('#include "');
    const header = isPlain && heavyHeaderOf(site.code[0]?.text ?? "");
    return header ? tools("runWithHeader", flags, header, args, contents) : tools("run", [...flags, ...args], contents);
  };
  return {
    lendable: lendableIn(probe.elsewhere),
    async compile(dialect, _name, [first, ...others]): Promise<Compiled<WasmLaunch>> {
      const units = [...(first ? [{ ...first, text: first.text + starterOf(code, dialect) }] : []), ...others];
      // Not among the flags, so that both builds of a program share one precompiled header.
      const start = site.zeroesVariables ? ["-ftrivial-auto-var-init=zero"] : [];
      const args = [...start, "-o", "hilo-program", ...units.map(({ path }) => path), ...linkerFlags(site, probe)];
      let { succeeded, output, product } = await run(dialect, args, units);
      // C lets a program call `time` with no header. WebAssembly does too, but only with the right types.
      if (output.includes("function signature mismatch")) {
        const again = await run(
          dialect,
          [...args, ...["time.h", "stdlib.h", "unistd.h"].flatMap((each) => ["-include", each])],
          units,
        );
        if (!again.succeeded || again.output.includes("signature mismatch"))
          throw cannotCheck({ lacks: "compiler" }, tidy(inGccWords(output)));
        product = again.product;
      }
      const launch = {
        wasm: product ?? new Uint8Array(),
        hasCatch: /\bcatch\b/.test(code),
        hasLong: hasLong(code),
      };
      if (succeeded && new TextDecoder("latin1").decode(product).includes("undefined_weak:main")) {
        succeeded = false;
        output += "undefined reference to `main'";
      }
      return { succeeded, overran: false, output: inGccWords(output), launch };
    },
    async errorsIn(dialect, paths) {
      const { succeeded, output } = await run(dialect, ["-fsyntax-only", ...paths], []);
      return succeeded ? undefined : output;
    },
    async blameTools(_dialect, output) {
      const lack = lackInErrors(output);
      if (lack) throw cannotCheck(lack, tidy(output));
    },
  };
}

function compilerFlags({ files, code }: BuildSite, dialect: Dialect): string[] {
  const checks = hasLong(textOf(code)) ? "signed-integer-overflow,implicit-signed-integer-truncation" : "null";
  return [
    ...flagsFor(dialect, true, CLANG_MAJOR).filter((flag) => flag !== "-fcommon"),
    ...[
      "-Wall",
      "-Wconditional-uninitialized",
      "-fno-color-diagnostics",
      ...new Set(files.map(({ path }) => `-I./${dirname(path)}`)),
    ],
    ...[`-fsanitize=${checks}`, `-fsanitize-trap=${checks}`],
    ...["type=3", "trace-pc", "no-prune"].flatMap((option) => ["-Xclang", `-fsanitize-coverage-${option}`]),
    ...(dialect.name === "C++" ? ["-fignore-exceptions"] : []),
  ];
}

function linkerFlags({ code, memoryMb }: BuildSite, { replaced, passedOn }: Probe): string[] {
  const text = textOf(code);
  const defined = definitionsIn(text).map(({ name }) => name);
  const isOwn = (name: string) =>
    defined.includes(name) || new RegExp(`^\\w[^(){}\\n]{0,200}[ *,]${name}\\s*[=;,[]`, "m").test(text);
  return [
    "hilo-probe/probe.o",
    ...["signal", "mman"].map((name) => `-lwasi-emulated-${name}`),
    "-lc-printscan-long-double",
    // With the stack first, running out of it is a fault, and what lies near address 0 is never in use.
    `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--initial-heap=${1 << 18},--max-memory=${Math.min(memoryMb, 2047) * 2 ** 20}`,
    "-Wl,--allow-undefined-file=hilo-imports,--export=__stack_pointer,--export=hilo_send_files",
    ...replaced.filter((name) => !isOwn(name)).map((name) => `-Wl,--wrap=${name}`),
    // The linker does not look for a wrapped function by itself.
    ...passedOn.filter((name) => !isOwn(name)).map((name) => `-Wl,--undefined=${name}`),
  ];
}

/** WASI's own start-up calls only a `main` that returns an `int`. */
function starterOf(code: string, { name }: Dialect): string {
  const parameters = name === "C" ? /\bvoid\s+main\s*\(([^)]*)\)/.exec(code)?.[1] : undefined;
  if (parameters === undefined) return "";
  return `signed __main_void(void) { main(${parameters.includes(",") ? '1, (char *[]){"program", 0}' : ""}); return 0; }\n`;
}

/** The linker's complaints, as the explanations of errors know them. */
function inGccWords(output: string): string {
  return output
    .replace(/^\S*wasm-ld: error: \S+ undefined symbol: (.*)/gm, "undefined reference to `$1'")
    .replace(/^\S*wasm-ld: warning: function signature mismatch.*\n(>>>.*\n)*/gm, "");
}
