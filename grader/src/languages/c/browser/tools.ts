// The worker that holds Clang.
import { openKit } from "../../../runtime/browser/worker/kit.ts";
import { serve } from "../../../runtime/browser/worker/serve.ts";

type Tree = { [name: string]: Tree | string | Uint8Array };

type Files = readonly [path: string, contents: string | Uint8Array][];

interface Clang {
  runLLVM(args: readonly string[] | null, files: Tree, options: object): Promise<Tree>;
  Exit: new () => Error;
}

export interface ClangRun {
  succeeded: boolean;
  output: string;
  /** The file that `-o` names. */
  product?: Uint8Array<ArrayBuffer>;
}

export interface Probe {
  /** The library's functions that it replaces, and those of them that it also calls. */
  replaced: string[];
  passedOn: string[];
  /** The header that lends other platforms' functions. */
  elsewhere: string;
}

/** The text of the probe's files, by their paths in its folder. The bundler fills it in. */
declare const PROBE_FILES: Record<string, string>;

const ourFlags = [
  ...["SIGNAL", "PROCESS_CLOCKS", "GETPID", "MMAN"].map((name) => `-D_WASI_EMULATED_${name}`),
  ...["-isystem", "/hilo-probe/wasi/include", "-idirafter", "/hilo-probe/include"],
];
const ours = Object.entries(PROBE_FILES).map(([path, text]): [string, string | Uint8Array] => [
  `hilo-probe/${path}`,
  text,
]);
const steps = new Map<string, string[][]>();
let precompiled: { key: string; product?: Uint8Array } | undefined;
let clang: Clang;

serve({
  async start(kit: Blob): Promise<void> {
    clang = (await openKit<Clang>(kit)).tool;
    await clang.runLLVM(null, {}, { fetchProgress() {} });
    const { product, output } = await run(
      ["clang", "-O1", "-w", "-Ihilo-probe", "-c", "hilo-probe/wasi/unit.c", "-o", "probe.o"],
      [],
    );
    if (!product) throw new Error(output);
    ours.push(["hilo-probe/probe.o", product]);
  },
  describeProbe(): Probe {
    const symbols = new TextDecoder("latin1").decode(ours.at(-1)?.[1] as Uint8Array);
    const names = [...new Set(Object.values(PROBE_FILES).flatMap((text) => text.match(/\w+/g) ?? []))];
    // In an object file, a name follows its length.
    const having = (prefix: string) =>
      names.filter((name) => symbols.includes(String.fromCharCode((prefix + name).length) + prefix + name));
    return {
      replaced: having("__wrap_"),
      passedOn: having("__real_"),
      elsewhere: PROBE_FILES["include/hilo_elsewhere.h"] ?? "",
    };
  },
  run,
  runWithHeader,
});

/** `header` is a standard one that the program includes first. Reading it anew would be most of a C++ build. */
async function runWithHeader(
  flags: readonly string[],
  header: string,
  args: readonly string[],
  files: Files,
): Promise<ClangRun> {
  const first: Files = [["hilo-first.h", `#include <${header}>\n`]];
  const key = JSON.stringify([flags, header]);
  if (precompiled?.key !== key) {
    const { product } = await run([...flags, "-x", "c++-header", "hilo-first.h", "-o", "hilo-first.pch"], first);
    precompiled = { key, product };
  }
  if (!precompiled.product) return run([...flags, ...args], files);
  const using = ["-include-pch", "hilo-first.pch", "-Xclang", "-fno-validate-pch"];
  return run([...flags, ...using, ...args], [...files, ...first, ["hilo-first.pch", precompiled.product]]);
}

/** In WebAssembly the driver cannot start the compiler and the linker, so it is asked what it would start. */
async function run(args: readonly string[], files: Files): Promise<ClangRun> {
  const decoder = new TextDecoder();
  let output = "";
  const note = (bytes: Uint8Array | null): void => {
    if (bytes && output.length < 64_000) output += decoder.decode(bytes, { stream: true });
  };
  const options = { stdout: note, stderr: note, decodeASCII: false };
  const key = JSON.stringify(args);
  let tree = treeOf([...ours, ...files]);
  try {
    if (!steps.has(key)) {
      await clang.runLLVM([...args, ...ourFlags, "-###"], tree, options);
      steps.set(key, (output.match(/^ ".*/gm) ?? []).map(wordsOf));
      output = "";
    }
    for (const step of steps.get(key) ?? []) {
      const before = output.length;
      const after = await clang.runLLVM(step, tree, options);
      const readsUnset = step.includes("-emit-obj") && /uninitialized\]/.test(output.slice(before));
      tree = readsUnset ? await withGccPattern(step, tree) : after;
    }
    // That warning was asked for only to tell which programs need the pattern.
    output = output.replace(/^.*\[-Wconditional-uninitialized\]\n( .*\n|.*: note: .*\n)*/gm, "");
    return { succeeded: true, output, product: tree[args[args.indexOf("-o") + 1] ?? ""] as ClangRun["product"] };
  } catch (error) {
    if (error instanceof clang.Exit) return { succeeded: false, output };
    throw new Error(`${error}\n${output}`);
  }
}

/**
 * Compiles a unit again, so that a variable with no value holds what it does under gcc: bytes of 0xFE. For 32-bit
 * addresses Clang fills it with -1, with which a counter that was never set would seem to be only one short.
 */
async function withGccPattern(step: readonly string[], tree: Tree): Promise<Tree> {
  const quietly = { stdout() {}, stderr() {}, decodeASCII: false };
  const at = step.indexOf("-o") + 1;
  const toText = step.with(at, "hilo-unit.ll").map((word) => (word === "-emit-obj" ? "-emit-llvm" : word));
  const after = await clang.runLLVM(toText, tree, quietly);
  const code = new TextDecoder()
    .decode(after["hilo-unit.ll"] as Uint8Array)
    .replace(
      /\bi(8|16|32|64) -1,(?=.*!annotation)/g,
      (_, bits) => `i${bits} ${BigInt.asIntN(Number(bits), 0xfefefefefefefefen)},`,
    );
  const start = step.slice(0, step.indexOf("-emit-obj") + 1);
  return clang.runLLVM(
    [...start, "-O0", "-x", "ir", "hilo-unit.ll", "-o", step[at] ?? ""],
    { ...after, "hilo-unit.ll": code },
    quietly,
  );
}

function wordsOf(command: string): string[] {
  return [...command.matchAll(/"((?:\\.|[^"\\])*)"/g)]
    .map(([, word = ""]) => word.replace(/\\(.)/g, "$1"))
    .filter(Boolean);
}

function treeOf(files: Files): Tree {
  const root: Tree = {};
  for (const [path, contents] of files) {
    const names = path.split("/");
    const last = names.pop() as string;
    let folder = root;
    for (const name of names) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[last] = contents;
  }
  return root;
}
