import type { Language } from "../types.ts";
import { buildC } from "./build.ts";
import { cDialect, cppDialect, findCompiler } from "./compiler.ts";

const shared = {
  literals:
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\bR"(\w*)\([\s\S]*?(?:\)\1"|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'/g,
  entryPoint:
    /(?<![\w.>])(?:_t)?main\s*\([^(){};]*\)\s*(?:(?:->\s*int\s*)?(?:try\s*)?|(?:\w[\w\s,*[\]]{0,80};\s*){1,3})\{/,
  imports: /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm,
};

export const c: Language = {
  ...shared,
  id: "c",
  name: "C",
  extensions: [".c"],
  companions: [".h"],
  tool: () => findCompiler(cDialect),
  buildLine: (file) => `gcc -Wall ${file} -o ${file.replace(/\.\w+$/, "")}`,
  build: (site) => buildC(site, cDialect),
};

export const cpp: Language = {
  ...shared,
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  companions: [".h", ".hpp", ".hh"],
  tool: () => findCompiler(cppDialect),
  buildLine: (file) => `g++ -Wall ${file} -o ${file.replace(/\.\w+$/, "")}`,
  build: (site) => buildC(site, cppDialect),
};
