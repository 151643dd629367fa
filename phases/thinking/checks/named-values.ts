// Finds the named constants that may hold a secret. Playing a changed copy then shows which one does.
import type { LanguageId, Program, SourceFile } from "@hilo/grader";

const define = /^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+(?<values>.*)/dgm;
const scriptConstant = /(?:\b(?:const|readonly)\s[^=;]{1,80}|\b[A-Z][A-Z_\d]*\s*(?::\s*\w+\s*)?)=(?![=>])\s*/;
const scriptValues = /(?<values>(?:Object\.freeze\()?\{[^{}]*\}|(?:[^;\n]*,\s*\n)*[^;\n]*)/;
const script = new RegExp(
  `(?:${scriptConstant.source}|\\benum\\s+\\w+\\s*|\\b[A-Z][A-Z_\\d]*\\s*:\\s*(?=\\d))(?=${scriptValues.source})`,
  "dg",
);

/** Each language's declarations. `values` holds one value, or several in a list, object or enum. */
const declarations: Readonly<Record<LanguageId, RegExp>> = {
  c: define,
  cpp: define,
  ts: script,
  js: script,
  java: /\bfinal\s[^=;(){}]{1,80}=(?!=)\s*(?<values>[^;]*)/dg,
  py: /(?:^|;)[ \t]*[\w.]+(?:, *[\w.]+)* *(?::[^=\n]+)?=(?!=)\s*(?<values>\{[^{}]*\}|[^;\n]*)/dgm,
};

/** A number, or arithmetic on numbers and other constants, that makes up a whole value. */
const value =
  /(?<=(?:^|[,:[]|[^=!<>]=)[\s(]*)(?:0x[\da-fA-F]+|\d+|[A-Z][A-Z_\d]*)[uUlL]*(?:[ )]*[-+*/]+[ (]*(?:\d+|[A-Z][A-Z_\d]*))*(?=[\s)]*(?:$|[,\]}]|as\b))/g;
const call = /(?<!Object\.freeze)(?<=\w)\s*\(/;
const isSum = (text: string): boolean => /[-+*/]/.test(text);

/** One file for each constant that is the secret or may work out to it, with that value changed. */
export function copiesWith({ code, source }: Program, secret: number, fresh: number): SourceFile[] {
  const copies = code.flatMap(({ path, text: blanked }, at) => {
    const text = source.files[at]?.text ?? "";
    return valuesIn(blanked, source.language).map(({ start, written }) => {
      const brackets = written.replace(/[^()]/g, "");
      return {
        path,
        written,
        text: `${text.slice(0, start)}${withBrackets(fresh, brackets)}${text.slice(start + written.length)}`,
      };
    });
  });
  return [
    ...copies.filter(({ written }) => Number(written.replace(/[ul]+$/i, "")) === secret),
    ...copies.filter(({ written }) => isSum(written)),
  ].map(({ path, text }) => ({ path, text }));
}

/** The value of `(MIN + MAX) / 2` starts inside a bracket, which its replacement has to close. */
function withBrackets(fresh: number, brackets: string): string {
  const closed = brackets.split(")").length - brackets.split("(").length;
  return `${"(".repeat(Math.max(-closed, 0))}${fresh}${")".repeat(Math.max(closed, 0))}`;
}

function valuesIn(code: string, language: LanguageId): { start: number; written: string }[] {
  const found = [...code.matchAll(declarations[language])].flatMap(({ groups, indices }) => {
    const [values = "", [offset = 0] = []] = [groups?.values, indices?.groups?.values];
    const [plain = ""] = values.split(call);
    return [...plain.matchAll(value)].map(({ 0: written, index }) => [offset + index, written] as const);
  });
  return [...new Map(found)].map(([start, written]) => ({ start, written }));
}
