import type { Language } from "../types.ts";
import { buildForNode } from "./build.ts";
import { nodeTool } from "./tools.ts";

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
  tool: async () => nodeTool(),
  build: buildForNode,
};

export const typeScript: Language = {
  ...shared,
  id: "ts",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  buildLine: (file) => `tsc --noEmit --strict --types node ${file}`,
};

export const javaScript: Language = {
  ...shared,
  id: "js",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  buildLine: (file) => `node --check ${file}`,
};
