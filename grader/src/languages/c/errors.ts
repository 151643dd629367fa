import type { ErrorGuide } from "../../core/explain/explain.ts";
import { say } from "../../core/explain/messages.ts";

/** Of gcc and clang, and of the programs that they build. */
export const errors: ErrorGuide = {
  blame: /^(.+?):(\d+):\d+: (?:fatal )?error/m,
  // The linker names no line, but the compiler has already warned of a function that it had not heard of.
  lastResort: /^(.+?):(\d+):\d+: warning: implicit declaration of function .(\w+).[\s\S]*undefined reference to .\3\b/m,
  quoted: [
    [/error: expected .*\n[ \d|]*(?:\} *)?else *\(/, () => say.elseWithCondition],
    [/error: .*\n[ \d|]*# *define +\w+ +(?:=|.*;)/, () => say.defineWithSign],
  ],
  harmful: [
    [/character constant too long|multi-character character constant/, () => say.singleQuotes],
    [
      /(?:expects argument of|specifies) type [‘'](?:int|float|double) \*[’'].*type [‘'][\w ]+[’']/,
      () => say.scanfAddress,
    ],
    [/format [‘'](%[\d.]*l?[fs])[’'] expects.* has type [‘'](?:int|long int|_Bool)[’']/, say.wrongFormat],
    [
      /format [‘'](%\d*[di])[’'] expects.* has type [‘'](?:double|float|char \*|int \*|double \*|float \*)[’']/,
      say.wrongFormat,
    ],
    [
      /format specifies type '(?:double|char \*|int)' but the argument has type '(?:int|double|float|int \*)'/,
      () => say.wrongFormat("%"),
    ],
    [/expects a matching|more '%' conversions than data/, () => say.formatWithoutValue],
    [/assignment used as truth value|result of an assignment as a condition/, () => say.assignmentInCondition],
    [/statement (?:with|has) no effect|equality comparison result unused/, () => say.noEffect],
    [/value computed is not used|expression result unused/, () => say.valueUnused],
    [
      /control reaches end of non-void|no return statement in function|non-void function does not return/,
      () => say.noReturn,
    ],
    [/clause does not guard|has empty body|misleading indentation/, () => say.unguarded],
    [/[‘'](\w+)[’'] is (?:used )?uninitialized/, say.uninitialised],
  ],
  known: [
    [/error: .*[؛،；，]|stray .\\(?:330|U0000061b|U0000060c)|<U\+06(?:1B|0C)>/i, () => say.otherKeyboard],
    [
      /(?:undefined reference to|undeclared function) [`‘'](get_(?:int|string|char|float|double|long))\b/,
      say.needsCs50,
    ],
    [
      /stray .\\(?:342|U0000201[89cd])|extended character [“”‘’]|(?:nexpected|nvalid|non-ASCII).*[“”]|<U\+201[89CD]>/i,
      () => say.curlyQuotes,
    ],
    [/expected (?:[‘'].[’'] or )?[‘'];[’']/, () => say.missingSemicolon],
    [/at end of input|expected [‘']}[’']/, () => say.missingBrace],
    [/missing terminating|unterminated string/, () => say.openString],
    [/expected [‘']\)[’']/, () => say.missingBracket],
    [/[‘']else[’'] without a previous/, () => say.strayElse],
    [/(?:fatal error: )'?([^\s':]+)'?(?:: No such file| file not found)/, say.missingHeader],
    [/undefined reference to [`‘']main'/, () => say.noMain],
    [/undefined reference to [`‘']([^'(]+)/, say.undefinedFunction],
    [/[‘'](\w+)[’'] (?:undeclared|was not declared)|undeclared identifier '(\w+)'/, say.unknownName],
    [
      /implicit declaration of function [‘'](\w+)|undeclared (?:library )?function '(\w+)|implicitly declaring library function '(\w+)/,
      say.undeclaredFunction,
    ],
    [/(?:expects argument of|specifies) type [‘']int \*[’']/, () => say.scanfAddress],
    [/assignment used as truth value|result of an assignment as a condition/, () => say.assignmentInCondition],
    [/[‘'](\w+)[’'] (?:is|may be) (?:used )?uninitialized/, say.uninitialised],
    [/unused variable [‘'](\w+)/, say.unusedVariable],
    [
      /operator<<.*istream|operator>>.*ostream|binary expression \('(?:std::)?istream'.* and 'int'/,
      () => say.streamArrows,
    ],
    [/std::invalid_argument/, () => say.notANumber],
    [/read-only variable/, () => say.constantChanged],
    [/[Oo]ut of memory|std::bad_alloc/, () => say.outOfMemory],
    [/^SIG(?:SEGV|BUS)\b/m, () => say.segmentationFault],
    [/^SIGFPE\b/m, () => say.divisionByZero],
  ],
};
