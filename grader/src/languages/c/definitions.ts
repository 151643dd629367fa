export interface Definition {
  name: string;
  parameters: string[];
  returnsNothing: boolean;
}

const definition = /\b(\w+)\s*\(([^(){};]*)\)\s*(?:(?:const|noexcept)\s*)?(?:->\s*([\w:]+)\s*)?\{/g;
const keywords = new Set(["if", "for", "while", "switch", "catch"]);

/** The functions that C or C++ code defines. Comments and strings must already be blanked out. */
export function definitionsIn(code: string): Definition[] {
  return [...code.matchAll(definition)]
    .filter(([, name = ""]) => !keywords.has(name))
    .map(({ 1: name = "", 2: parameters = "", 3: trailingType, index }) => ({
      name,
      parameters: /^\s*(void)?\s*$/.test(parameters) ? [] : parameters.split(","),
      returnsNothing: trailingType === "void" || /\bvoid\s+$/.test(code.slice(Math.max(0, index - 80), index)),
    }));
}
