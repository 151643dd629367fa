import { buildFailure } from "../../../core/program/problem.ts";
import type { SourceFile } from "../../../core/result/types.ts";
import type { BrowserToolchain } from "../../../runtime/browser/toolchain.ts";
import { copyThatCalls, copyThatOffers } from "../calling-copy.ts";
import { needsEsbuild, ownTypeErrors, typeCheckOptions } from "../checking.ts";
import { kit, type NodeLaunch, type Script } from "./kit.ts";

export const toolchain: BrowserToolchain = {
  kit,
  async build({ files, code }, tools) {
    const strip = (file: SourceFile) => tools<Script | { errors: string }>("stripTypes", file);
    const scripts: Script[] = [];
    for (const [at, file] of files.entries()) {
      const script = needsEsbuild(code[at] ?? file) ? await strip(file) : file;
      if ("errors" in script) throw buildFailure(script.errors);
      scripts.push(script);
    }
    const launch: NodeLaunch = { scripts };
    return {
      launch,
      warnings: async () => ownTypeErrors(await tools<string>("checkTypes", files, typeCheckOptions(files))),
      async rewordSyntaxError(output) {
        const checked = await Promise.all(files.filter(({ path }) => !path.endsWith(".json")).map(strip));
        return checked.find((each) => "errors" in each)?.errors ?? output;
      },
      async prepareCall({ names }, afterSetUp) {
        const alter = afterSetUp ? copyThatOffers : copyThatCalls;
        for (const script of scripts) {
          const text = names.some((name) => script.text.includes(name)) && alter(script.text, names);
          if (text) return { target: "copy", launch: { ...launch, copy: { ...script, text } } };
        }
        return { kind: "missing" };
      },
    };
  },
};
