// Reads from the source where the program calls a function of its own.
import type { Route } from "../reach/route.ts";
import { sourceOf } from "./slips.ts";

/** Only a type, or keywords such as `def`, stand between the start of a statement and a name that is being defined. */
const definitionLead =
  /(?:^|[;{}])\s*(?!(?:return|else|await|case|do|if|elif|while|for|match)\b)[A-Za-z_](?:[\w[\] \t]|::)*[ \t*&]$/;
const listedOnly = /^\s*(?:import|export\s*\{|from\b|module\.exports|exports\.|(?:const|let|var)\s*\{)/;

/** What follows the name at each place where one of these functions is used, and not merely defined, imported or exported. */
export function usesOf(route: Route, names: readonly string[]): string[] {
  const code = sourceOf(route);
  const name = `(?:${names.join("|")})`;
  const uses = [...code.matchAll(new RegExp(`(?<![\\w$])${name}(?![\\w$])`, "g"))].flatMap(({ index, 0: found }) => {
    const [line, rest] = [code.slice(code.lastIndexOf("\n", index) + 1, index), code.slice(index + found.length)];
    const isCall =
      /^\s*\(/.test(rest) &&
      !definitionLead.test(line) &&
      !(line.trim() === "" && /^\s*\([^()]*\)\s*(?::[^=;{]*)?\{/.test(rest));
    const isPassed = /(?:[(,=]|\w::)\s*$/.test(line) && /^\s*[,);\n]/.test(rest);
    return (isCall || isPassed) && !(listedOnly.test(line) && !isCall) && !/\brandom\.$/.test(line)
      ? rest.slice(0, 200)
      : [];
  });
  // Strings are blanked out of the code, and with them any call between a template's braces.
  const inTemplates = route.program.source.files.flatMap(
    ({ text }) => text.match(new RegExp(`(?<=(?:f["'].*|\\$)\\{[^{}\\n]*\\b${name})\\(.*`, "g")) ?? [],
  );
  return [...uses, ...inTemplates];
}

/** The whole numbers that a call passes, written out or as constants. Undefined where one is worked out as the program runs. */
export function argumentsOf(route: Route, use: string): (number | undefined)[] {
  const code = sourceOf(route);
  const numberFor = (text: string): number | undefined => {
    const values = /^[A-Za-z_]\w*$/.test(text)
      ? [
          ...code.matchAll(
            new RegExp(`(?:#\\s*define\\s+${text}\\s+|\\b${text}\\s*(?::\\s*\\w+\\s*)?=(?!=)\\s*)([^;,\\n]*)`, "g"),
          ),
        ].map((match) => match[1] ?? "")
      : [text];
    return values.length === 1 && /^\s*-?\d+\s*$/.test(values[0] ?? "") ? Number(values[0]) : undefined;
  };
  return (/^\s*\(([^()]*)\)/.exec(use)?.[1]?.split(",") ?? []).map((text) => numberFor(text.trim()));
}
