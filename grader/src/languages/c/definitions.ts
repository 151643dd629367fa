export interface Definition {
  name: string;
  parameters: string[];
}

/** A default argument may hold one level of brackets. */
const parameterList = String.raw`\((?<list>(?:[^(){};]|\([^(){};]*\)|\{\s*\})*)\)`;
const bodyStart = String.raw`\s*(?:(?:const|noexcept|mutable|try)\s*)*(?:->\s*[\w:]+\s*)?\{`;
const usual = new RegExp(String.raw`\b(?<name>\w+)\s*${parameterList}${bodyStart}`, "g");
const lambda = new RegExp(String.raw`\b(?<name>\w+)\s*=\s*\[[^\]\n]{0,80}\]\s*${parameterList}${bodyStart}`, "g");
/** As in `int twice(n) int n; {`. */
const oldStyle = /\b(?<name>\w+)\s*\((?<list>[\w\s,]+)\)\s*(?:\w[\w\s,*[\]]{0,200};\s*){1,16}\{/g;
/** Not one between a template's arguments. */
const outerComma = /,(?![^<>]*(?:<[^<>]*(?:<[^<>]*>[^<>]*)*>[^<>]*)*>)/;
const keywords = new Set(["if", "for", "while", "switch", "catch"]);

/** The functions that C or C++ code defines. Comments and strings must already be blanked out. */
export function definitionsIn(code: string): Definition[] {
  return [usual, lambda, oldStyle].flatMap((form) =>
    [...code.matchAll(form)].flatMap(({ groups: { name = "", list = "" } = {} }) => {
      if (keywords.has(name)) return [];
      const parameters = /^\s*(void)?\s*$/.test(list) ? [] : list.replace(/\([^()]*\)/g, "").split(outerComma);
      return { name, parameters };
    }),
  );
}
