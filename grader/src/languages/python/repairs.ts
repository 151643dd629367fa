import { edit, odds, put } from "../../core/edits/edit.ts";
import { linesNear, linesOf, replaced } from "../../core/edits/repairs.ts";
import type { Code, Edit, Refusal } from "../../core/syntax/types.ts";

const { glaring, common, likely } = odds;

export function* repairs(code: Code, refusal: Refusal): Iterable<Edit> {
  const near = linesNear(code, refusal);
  for (const line of near) {
    yield* replaced(code, line, "keyword", glaring, /\b(?:else\s*if|elsif)\b/, "elif");
    yield* replaced(code, line, "keyword", glaring - 1, /\belse\s+(?=[^:\s].*:$)/, "elif ");
    yield* replaced(
      code,
      line,
      "punctuation",
      glaring - 0.5,
      /^(\s*(?:if|elif|else|while|for|def|try|except)\b[^:]*?)[;{]?$/,
      "$1:",
    );
    yield* replaced(code, line, "punctuation", common, /^(\s*(?:if|elif|while|for|def)\b.*[^:])$/, "$1:");
    yield* replaced(code, line, "equals", glaring - 0.5, /^(\s*(?:if|elif|while)\b.*?[^=!<>])=(?!=)/, "$1==");
    yield* replaced(code, line, "logic", glaring, /&&/g, "and");
    yield* replaced(code, line, "logic", glaring, /\|\|/g, "or");
    yield* replaced(code, line, "logic", glaring - 1, /!(?=[a-z(])/, "not ");
    yield* replaced(code, line, "arithmetic", glaring, /\s*([+-])\1;?$/, " $1= 1");
    yield* replaced(code, line, "brackets", glaring, /\bprint +([^(].*)$/, "print($1)");
  }
  const lines = linesOf(code);
  const isAboutIndent = /IndentationError|TabError|outside (?:loop|function)/.test(refusal.output);
  for (const [order, line] of near.entries()) {
    if (!isAboutIndent && !/^\s*(?:elif|else)\b/.test(near[0]?.text ?? "")) return;
    const at = lines.findIndex(({ number }) => number === line.number);
    const [above, below] = [lines[at - 1], lines[at + 1]];
    const opened = above?.text.endsWith(":") ? [`${above.indent}    `] : [];
    const indents = [
      ...opened,
      ...[above, below, ...lines.slice(Math.max(0, at - 8), at).toReversed()].flatMap((each) => each?.indent ?? []),
    ];
    for (const [rank, indent] of [...new Set(indents)].entries()) {
      const span = { start: line.start, end: line.start + line.indent.length };
      yield edit(code, "indentation", (isAboutIndent ? glaring - 1 : likely) - order - rank / 2, put(span, indent));
    }
  }
}
