import type { NativeLanguage } from "../../runtime/native/toolchain.ts";
import { errors } from "./errors.ts";
import { resolveImport } from "./files.ts";
import grammar from "./grammar.json" with { type: "json" };
import { javaScriptSamples, typeScriptSamples } from "./samples.ts";

const shared = {
  companions: [".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".json"],
  literals:
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|`(?:\\[\s\S]|[^`\\])*`?|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?/g,
  imports: /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]*)["']/g,
  missingPackage: /Cannot find (?:module|package) '([^./'][^']*)'/,
  savesBesideItself: [
    /__dirname|__filename|import\.meta/,
    /\b(writeFile|appendFile|createWriteStream|mkdir|open)(Sync)?\(/,
  ],
  resolveImport,
  errors,
  grammar,
  syntax: async () => (await import("./syntax.ts")).syntax,
  native: async () => (await import("./native.ts")).toolchain,
};

export const typeScript: NativeLanguage = {
  ...shared,
  id: "ts",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  looksLike: { code: /\b(const|let) \w+: (number|string)|\): (Promise<|number|void)/, rank: 30 },
  closest: "js",
  samples: typeScriptSamples,
  buildLine: (file) => `tsc --noEmit --strict --types node ${file}`,
};

export const javaScript: NativeLanguage = {
  ...shared,
  id: "js",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  looksLike: { code: /\bconsole\.log\(|\brequire\(["']|\bMath\.random\(/, rank: 20 },
  closest: "ts",
  samples: javaScriptSamples,
  buildLine: (file) => `node --check ${file}`,
};
