// The worker that strips and checks types.
import type * as Esbuild from "esbuild";
import type { SourceFile } from "../../../core/result/types.ts";
import { KIT_URL, type KitFiles, openKit } from "../../../runtime/browser/worker/kit.ts";
import { serve } from "../../../runtime/browser/worker/serve.ts";
import { typeCheckOptions } from "../checking.ts";
import type { Script } from "./kit.ts";

/** As much of TypeScript 6's compiler API as is used here. Only the kit has its declarations. */
interface TypeScript {
  convertCompilerOptionsFromJson(options: object, folder: string): { options: object };
  createSourceFile(path: string, text: string, target: unknown): object;
  createProgram(
    paths: string[],
    options: object,
    host: object,
  ): {
    getSourceFile(path: string): object | undefined;
    getSyntacticDiagnostics(file?: object): object[];
    getSemanticDiagnostics(file?: object): object[];
  };
  formatDiagnostics(diagnostics: object[], host: object): string;
}

let esbuild: typeof Esbuild;
let ts: TypeScript;
let kitFiles: KitFiles;
/** Parsing the declarations of JavaScript and Node is most of a check, so it is done once. */
const declarations = new Map<string, object>();

serve({
  async start(kit: Blob): Promise<void> {
    const opened = await openKit<{ esbuild: typeof Esbuild; ts: TypeScript }>(kit);
    ({ esbuild, ts } = opened.tool);
    kitFiles = opened.files;
    await esbuild.initialize({ wasmURL: `${KIT_URL}esbuild.wasm`, worker: false });
    const sample = [{ path: "sample.ts", text: "console.log(1);" }];
    checkTypes(sample, typeCheckOptions(sample));
  },
  async stripTypes({ path, text }: SourceFile): Promise<Script | { errors: string }> {
    const loader = /ts$/.test(path) ? "ts" : "js";
    try {
      const options = {
        loader,
        sourcefile: path,
        sourcemap: "external",
        target: "node20.19",
        charset: "utf8",
      } as const;
      const { code, map } = await esbuild.transform(text, options);
      return { path, text: code, sourceMap: map };
    } catch (failure) {
      const { errors } = failure as Partial<Esbuild.TransformFailure>;
      if (!errors) throw failure;
      return {
        errors: (await esbuild.formatMessages(errors.slice(0, 3), { kind: "error", color: false })).join("").trim(),
      };
    }
  },
  checkTypes,
});

function checkTypes(files: readonly SourceFile[], compilerOptions: object): string {
  const own = new Map(files.map(({ path, text }) => [`/${path}`, text]));
  const inKit = (path: string) => kitFiles[path.replace("/node_modules/", "")];
  const readFile = (path: string) => own.get(path) ?? (inKit(path) && new TextDecoder().decode(inKit(path)));
  const host = {
    readFile,
    fileExists: (path: string) => own.has(path) || inKit(path) !== undefined,
    getSourceFile(path: string, target: unknown): object | undefined {
      if (declarations.has(path)) return declarations.get(path);
      const text = readFile(path);
      const parsed = text === undefined ? undefined : ts.createSourceFile(path, text, target);
      if (parsed && !own.has(path)) declarations.set(path, parsed);
      return parsed;
    },
    getDefaultLibFileName: () => "/node_modules/typescript/lib/lib.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path: string) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
  const paths = [...own.keys()].filter((path) => !path.endsWith(".json"));
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, "/");
  const program = ts.createProgram([...paths, "/node_modules/@types/node/index.d.ts"], options, host);
  const sources = paths.map((path) => program.getSourceFile(path));
  const syntax = sources.flatMap((file) => program.getSyntacticDiagnostics(file));
  return ts.formatDiagnostics(
    syntax.length > 0 ? syntax : sources.flatMap((file) => program.getSemanticDiagnostics(file)),
    host,
  );
}
