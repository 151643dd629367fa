// Slips that the source or the output gives away, to name as the cause of a failure that was seen by playing.
import type { Diagnosis } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import type { Route } from "../reach/route.ts";

export const sourceOf = ({ program }: Route): string => program.code.map(({ text }) => text).join("\n");

const isScript = ({ program }: Route): boolean => ["js", "ts", "py"].includes(program.source.language);

/** For output in which `${secret}` or `{secret}` stands where its value should. */
export function placeholderIn(output: string): Diagnosis | undefined {
  return /\{[a-z_][\w .()+*-]*\}/i.test(output) ? diagnoses["placeholder-printed"] : undefined;
}

export function alwaysTrueCondition(route: Route): Diagnosis | undefined {
  const source = sourceOf(route);
  if (/\b(?:if|while)\s*\(\s*\w+\s*=[^=]/.test(source)) return diagnoses["assignment-in-condition"];
  return /\bif\s*\([^()]*\)\s*;/.test(source) ? diagnoses["semicolon-after-if"] : undefined;
}

/** As in `while (guess < secret)`. */
export function oneSidedLoop(route: Route): Diagnosis | undefined {
  const comparisons = sourceOf(route).matchAll(/\bwhile\b.*?\b([a-z_]\w*) *[<>]=? *([a-z_]\w*)\b/gi);
  const isCount = (name = "") =>
    /attempt|tries|try|count|max|min|limit|guesses|chance|lives|turn|used|top|^[ijk]$/i.test(name);
  const comparesGuess = [...comparisons].some(([, left, right]) => !isCount(left) && !isCount(right));
  return comparesGuess ? diagnoses["loop-tests-one-side"] : undefined;
}

export function comparesText(route: Route): boolean {
  const source = sourceOf(route);
  const converts = /\b(?:Number|parseInt|parseFloat|int|float|questionInt|get_int)\s*\(|=\s*\+/.test(source);
  const comparesTypedText = /\b(\w+)\s*=\s*input\(.*\n(?:(?!.*\b\1\s*=[^=]).*\n)*?.*(?:\b\1\s*==|==\s*\1\b)/.test(
    source,
  );
  return isScript(route) && (!converts || comparesTypedText);
}

/** Whether a fraction is drawn, and nothing in the program could round it. */
export function neverRounds(route: Route): boolean {
  const source = sourceOf(route);
  const rounds =
    /\b(?:floor|ceil|round|trunc|toFixed)\b|~~|\| *0|>>|<<|\/\/|\b(?:parseInt|int)\(.*\b(?:random|uniform)\b/i;
  return isScript(route) && /\b(?:random|uniform)\(/.test(source) && !rounds.test(source);
}

/** Whether the answer to a question is taken as a value with no `await` before it. */
export function missesAwait(route: Route): boolean {
  const usesPromises = route.program.source.files.some(({ text }) => text.includes("readline/promises"));
  return usesPromises && /(?:=|\b(?:Number|parseInt)\()\s*\w+\.question\((?!.*\.then\b)/.test(sourceOf(route));
}

export function lacksAmpersand({ program }: Route): boolean {
  return program.code.some(({ text }) => /\bscanf(?:_s)?\s*\(\s*"[^"]*"\s*,\s*\w+\s*\)/.test(text));
}

export function hasWhileLoop({ program }: Route): boolean {
  const loop = program.source.language === "py" ? /^[ \t]*while\b/m : /(?<![\w.$])while\s*\(/;
  return program.code.some(({ text }) =>
    loop.test(text.replace(/^[ \t]*#[ \t]*if[ \t]+0\b[\s\S]*?^[ \t]*#[ \t]*(?:endif|else)/gm, "")),
  );
}
