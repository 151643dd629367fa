import type { NativeLanguage } from "../../runtime/native/toolchain.ts";
import { errors } from "./errors.ts";
import { packageFiles, resolveImport } from "./files.ts";
import grammar from "./grammar.json" with { type: "json" };
import { samples } from "./samples.ts";

export const python: NativeLanguage = {
  id: "py",
  name: "Python",
  extensions: [".py", ".pyw", ".ipynb"],
  companions: [],
  literals: /#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?/g,
  imports: /^[ \t]*(?:from[ \t]+([\w.]+[ \t]+import[ \t]*(?:\([\w\s,]*|[\w \t,]*))|import[ \t]+([\w. \t,]+))/gm,
  missingPackage: /^ModuleNotFoundError: No module named '([^']+)'/m,
  savesBesideItself: [
    /__file__|argv\[0\]/,
    /\b(open|write_text|write_bytes|mkdir|makedirs|touch|connect|basicConfig|FileHandler)\(/,
  ],
  looksLike: { code: /^(import|from) (random|secrets)\b|\bint\(input\(/m, rank: 10 },
  resolveImport,
  alsoNeeded: packageFiles,
  errors,
  grammar,
  syntax: async () => (await import("./syntax.ts")).syntax,
  samples,
  buildLine: (file) => `python3 -m py_compile ${file}`,
  native: async () => (await import("./native.ts")).toolchain,
};
