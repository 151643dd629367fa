import type { NativeLanguage } from "../../runtime/native/toolchain.ts";
import { errors } from "./errors.ts";
import { imports, mainMethod, namedBy, resolveImport } from "./files.ts";
import grammar from "./grammar.json" with { type: "json" };
import { samples } from "./samples.ts";

export const java: NativeLanguage = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  companions: [],
  literals:
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:\\[\s\S]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n])'/g,
  looksLike: { code: /^\s*import\s+javax?\.|\bSystem\.out\.print|\bvoid\s+main\s*\(\s*String\b/m, rank: 60 },
  entryPoint: mainMethod,
  imports,
  resolveImport,
  alsoNeeded: namedBy,
  errors,
  grammar,
  closest: "cpp",
  samples,
  buildLine: (file) => `javac ${file}`,
  syntax: async () => (await import("./syntax.ts")).syntax,
  native: async () => (await import("./native.ts")).toolchain,
};
