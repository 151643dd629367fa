import { say as program } from "../program/messages.ts";
import type { Text } from "../text/catalogue.ts";
import { say } from "./messages.ts";

/** The commonest errors of gcc, clang, esbuild, tsc, Node and Python. Where several match one line, the first wins. */
const knownErrors: readonly [RegExp, (name: string) => Text][] = [
  [
    /stray .\\(?:342|U0000201[89cd])|extended character [“”‘’]|(?:nexpected|nvalid|non-ASCII).*[“”]|<U\+201[89CD]>/i,
    () => say.curlyQuotes,
  ],
  [/expected (?:[‘'].[’'] or )?[‘'];[’']|Expected ";"/, () => say.missingSemicolon],
  [/at end of input|expected [‘']}[’']|Unexpected end of (?:input|file)|but found end of file/, () => say.missingBrace],
  [/missing terminating|[uU]nterminated string|EOL while scanning|Invalid or unexpected token/, () => say.openString],
  [/expected [‘']\)[’']|missing \) after|Expected "\)"|[({[]' was never closed/, () => say.missingBracket],
  [/[‘']else[’'] without a previous|Unexpected (?:token )?["']else["']/, () => say.strayElse],
  [/(?:fatal error: )'?([^\s':]+)'?(?:: No such file| file not found)/, say.missingHeader],
  [/undefined reference to [`‘']main'/, () => say.noMain],
  [/undefined reference to [`‘']([^'(]+)/, say.undefinedFunction],
  [/[‘'](\w+)[’'] (?:undeclared|was not declared)|undeclared identifier '(\w+)'/, say.unknownName],
  [/NameError: name '(?:raw_input|xrange)'/, () => program.python2],
  [/ReferenceError: (document|window|alert|prompt|confirm) is not defined/, say.browserOnly],
  [/ReferenceError: (\w+) is not defined|NameError: name '(\w+)'|Cannot find name '(\w+)'/, say.unknownName],
  [
    /implicit declaration of function [‘'](\w+)|undeclared (?:library )?function '(\w+)|implicitly declaring library function '(\w+)/,
    say.undeclaredFunction,
  ],
  [/(?:expects argument of|specifies) type [‘']int \*[’']/, () => say.scanfAddress],
  [
    /assignment used as truth value|result of an assignment as a condition|Maybe you meant '=='/,
    () => say.assignmentInCondition,
  ],
  [/[‘'](\w+)[’'] (?:is|may be) (?:used )?uninitialized/, say.uninitialised],
  [/unused variable [‘'](\w+)/, say.unusedVariable],
  [
    /operator<<.*istream|operator>>.*ostream|binary expression \('(?:std::)?istream'.* and 'int'/,
    () => say.streamArrows,
  ],
  [/IndentationError|TabError/, () => say.indentation],
  [/SyntaxError: expected ':'/, () => say.missingColon],
  [
    /not supported between instances of '(?:str' and 'int|int' and 'str)'|types '(?:string' and 'number|number' and 'string)'/,
    () => say.textAndNumber,
  ],
  [/can only concatenate str/, () => say.joinTextAndNumber],
  [/invalid literal for int\(\)|std::invalid_argument/, () => say.notANumber],
  [/EOFError/, () => say.endOfInput],
  [/UnboundLocalError/, () => say.globalAssigned],
  [/Assignment to constant variable|because it is a constant|read-only variable/, () => say.constantChanged],
  [/ERR_USE_AFTER_CLOSE/, () => say.readlineClosed],
  [/Maximum call stack|RecursionError/, () => say.endlessRecursion],
  [/[Oo]ut of memory|MemoryError|std::bad_alloc/, () => say.outOfMemory],
  [/^SIG(?:SEGV|BUS)\b/m, () => say.segmentationFault],
  [/^SIGFPE\b|ZeroDivisionError/m, () => say.divisionByZero],
];

/** What the first error in a tool's output means, if it is one of the common ones. */
export function explain(toolOutput: string): Text | undefined {
  const lines = toolOutput.split("\n");
  const firstError = lines.find((line) => /\berror:|\[ERROR\]|undefined reference|^\w*Error\b/.test(line));
  for (const line of firstError ? [firstError] : lines) {
    for (const [pattern, explanation] of knownErrors) {
      const match = pattern.exec(line.slice(0, 1000));
      if (match) return explanation(match.slice(1).find(Boolean) ?? "");
    }
  }
  return undefined;
}

/** The file and line that a tool's output first blames. */
export function locate(toolOutput: string): { file?: string; line?: number } {
  const patterns = [/^(.+?):(\d+):\d+: (?:fatal )?error/m, /File "(.+)", line (\d+)/, /^ *(\S.*?):(\d+)(?::\d+:)?$/m];
  const [, file, line] = patterns.map((pattern) => pattern.exec(toolOutput)).find(Boolean) ?? [];
  return file ? { file, line: Number(line) } : {};
}
