import { cannotCheck } from "../../../runtime/browser/lacks.ts";
import type { BrowserToolchain } from "../../../runtime/browser/toolchain.ts";

/** Modules that Pyodide has, but that need threads, processes, signals or a network to work. */
const needsSystem =
  /^[ \t]*(?:from|import)[ \t](?:.*[ \t,])?(threading|_thread|asyncio|concurrent|multiprocessing|subprocess|signal|select|selectors|socket|ctypes|js|pyodide)\b/m;

export const toolchain: BrowserToolchain = {
  kit: {
    id: "python",
    version: "Python 3.14 (Pyodide)",
    packages: { pyodide: "314.0.8" },
    entry:
      'export { loadPyodide } from "pyodide"; export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";',
    files: /^pyodide\/(pyodide\.asm\.wasm|python_stdlib\.zip|pyodide-lock\.json)$/,
    usedBy: "player",
  },
  async build({ files, code }) {
    const name = code.map(({ text }) => needsSystem.exec(text)?.[1]).find(Boolean);
    if (name) throw cannotCheck({ lacks: "facility", name });
    return { launch: files, prepareCall: async ({ names }) => ({ target: names.join("|") }) };
  },
};
