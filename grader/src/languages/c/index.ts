import type { NativeLanguage } from "../../runtime/native/toolchain.ts";
import { errors } from "./errors.ts";
import { includes, linkedWith, resolveInclude } from "./files.ts";
import grammar from "./grammar.json" with { type: "json" };
import { cppSamples, cSamples } from "./samples.ts";

const shared = {
  literals:
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\bR"(\w*)\([\s\S]*?(?:\)\1"|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'/g,
  entryPoint:
    /(?<![\w.>])(?:_t)?main\s*\([^(){};]*\)\s*(?:(?:->\s*int\s*)?(?:try\s*)?|(?:\w[\w\s,*[\]]{0,80};\s*){1,3})\{/,
  imports: includes,
  resolveImport: resolveInclude,
  alsoNeeded: linkedWith,
  errors,
  grammar,
  syntax: async () => (await import("./syntax.ts")).syntax,
};

export const c: NativeLanguage = {
  ...shared,
  id: "c",
  name: "C",
  extensions: [".c"],
  companions: [".h"],
  looksLike: { code: /^\s*#\s*include\s*[<"]/m, rank: 40 },
  closest: "cpp",
  samples: cSamples,
  buildLine: (file) => `gcc -Wall ${file} -o ${file.replace(/\.\w+$/, "")}`,
  native: async () => (await import("./native.ts")).cToolchain,
};

export const cpp: NativeLanguage = {
  ...shared,
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  companions: [".h", ".hpp", ".hh"],
  looksLike: { code: /^\s*#\s*include\s*<(iostream|bits\/stdc\+\+\.h|cstdio|cstdlib)>/m, rank: 50 },
  closest: "c",
  samples: cppSamples,
  buildLine: (file) => `g++ -Wall ${file} -o ${file.replace(/\.\w+$/, "")}`,
  native: async () => (await import("./native.ts")).cppToolchain,
};
