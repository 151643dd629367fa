import type { ErrorGuide } from "../../core/explain/explain.ts";
import { say } from "../../core/explain/messages.ts";

/** Of gcc and clang, and of the programs that they build. */
export const errors: ErrorGuide = {
  blame: /^(.+?):(\d+):\d+: (?:fatal )?error/m,
  known: [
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
