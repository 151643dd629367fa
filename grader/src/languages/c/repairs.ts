import { braceRepairs } from "../../core/edits/braces.ts";
import { edit, insert, odds } from "../../core/edits/edit.ts";
import { linesNear, linesOf, replaced } from "../../core/edits/repairs.ts";
import type { Code, Edit, Refusal } from "../../core/syntax/types.ts";

const { glaring, common, likely } = odds;

export function* repairs(code: Code, refusal: Refusal): Iterable<Edit> {
  const { output } = refusal;
  const lines = linesOf(code);
  yield* braceRepairs(code, refusal);
  for (const line of linesNear(code, refusal)) {
    if (/\bcout\s*>>/.test(line.text)) yield* replaced(code, line, "punctuation", glaring, />>/g, "<<");
    if (/\bcin\s*<</.test(line.text)) yield* replaced(code, line, "punctuation", glaring, /<</g, ">>");
    yield* replaced(code, line, "punctuation", common + 1, /\b(cout|cin)\s*([<>])(?![<>])/, "$1 $2$2");
    yield* replaced(code, line, "equals", common + 1, /(\b(?:if|while)\s*\(.*[^=!<>])=(?!=)/, "$1==");
    yield* replaced(code, line, "import", common, /<(stdio|stdlib|time|stdbool|string|math)>/, "<$1.h>");
    yield* replaced(code, line, "import", glaring, /<(?:studio|stido|sdtio|stdoi)\.h>/, "<stdio.h>");
    yield* replaced(code, line, "import", glaring, /^\s*include\b/, "#include");
  }
  for (const line of lines.filter(({ text }) => /^\s*#\s*define\b/.test(text))) {
    yield* replaced(code, line, "semicolon", glaring, /^(\s*#\s*define\s+\w+\s+)(?:=\s*)?([^;]*?)\s*;?$/, "$1$2");
  }
  const afterIncludes = lines.findLast(({ text }) => /^\s*#\s*include\b/.test(text));
  const add = (text: string, likelihood: number): Edit =>
    edit(
      code,
      "import",
      likelihood,
      afterIncludes ? insert(afterIncludes.start + afterIncludes.text.length, `\n${text}`) : insert(0, `${text}\n`),
    );
  const header = /(?:forget to|include) [‘'](?:#include )?(<[\w./]+>)/.exec(output)?.[1];
  if (header) yield add(`#include ${header}`, glaring - 0.5);
  if (/undefined reference to .get_(?:int|string|char|float|double|long)\b/.test(output))
    yield add("#include <cs50.h>", glaring);
  if (/did you mean [‘']std::/.test(output)) yield add("using namespace std;", glaring - 0.5);
  const [, fixed] = /read-only variable [‘'](\w+)/.exec(output) ?? [];
  for (const line of fixed ? lines : [])
    yield* replaced(code, line, "constant", glaring, new RegExp(`\\bconst\\s+(?=\\w+\\s+${fixed}\\b)`), "");
  const [, unknown] =
    /[‘'](\w+)[’'] (?:undeclared|was not declared)|undeclared identifier '(\w+)/.exec(output)?.filter(Boolean) ?? [];
  const [blamed] = linesNear(code, refusal);
  if (unknown && blamed) {
    yield* replaced(code, blamed, "missing", common, new RegExp(`^\\s*${unknown}\\s*=(?!=)`), `int ${unknown} =`);
    const opening = lines.findLast(
      ({ number, indent, text }) => number < blamed.number && indent === "" && text.endsWith("{"),
    );
    const declared =
      opening &&
      insert(opening.start + opening.text.length, `\n${lines[lines.indexOf(opening) + 1]?.indent}int ${unknown} = 0;`);
    if (declared) yield { ...edit(code, "missing", likely - 1, declared), line: blamed.number };
  }
  const [, redeclared] = /re(?:definition|declaration) of [‘'](?:\w+ )?(\w+)/.exec(output) ?? [];
  if (redeclared && blamed)
    yield* replaced(code, blamed, "hidden", glaring - 1, new RegExp(`\\w+\\s+(?=${redeclared}\\s*=)`), "");
}
